/** Above the picture, in a variant: the order of turns, or in simultaneous play what is barred. */

import { h, setChildren } from "../lib/dom.js";
import { formatList } from "../lib/i18n.js";
import { pawnName } from "../lib/words.js";
import { GONE } from "../rules/index.js";
import { pawnIcon } from "../ui/icons.js";
import { t } from "./messages.js";

/** @typedef {import("./bridges.js").Pieces} Pieces */

/** @param {HTMLElement} element @param {Pieces} pieces @param {boolean} going whether anyone is to move */
export function drawOrder(element, pieces, going) {
  const { rules, bars } = pieces;
  element.hidden = rules.players === "2" && !rules.together;
  if (element.hidden) return;
  const barred = h("b", { "data-bars": `${bars}` }, t("bars", { bars: formatList(bars) }));
  const turns = rules.lineup.order.map((pawn, at) =>
    turn(pieces, pawn, going && at + 1 === pieces.place),
  );
  const content = rules.together
    ? [bars.length ? barred : h("span", null, t("together"))]
    : [
        h("span", { "aria-hidden": true }, t("order")),
        h("ol", { "aria-label": t("order.label") }, turns),
      ];
  setChildren(element, content, h("small", null, t("unofficial")));
}

/** @param {Pieces} pieces @param {number} pawn @param {boolean} due */
function turn({ rules: { lineup }, pawns }, pawn, due) {
  const side = lineup.sideOf(pawn);
  const gone = pawns[pawn - 1] === GONE;
  const partner = gone && lineup.pawnsOf(side).find((each) => pawns[each - 1] !== GONE);
  const names = { pawn: pawnName(pawn), partner: partner && pawnName(partner) };
  const title = gone ? t(partner ? "order.taken" : "order.gone", names) : names.pawn;
  return h(
    "li",
    { class: `side-${side}`, "aria-current": due && "step", title },
    pawnIcon(pawn, gone ? "gone" : "standing"),
    partner && pawnIcon(partner),
    h("span", { class: "visually-hidden" }, title),
  );
}
