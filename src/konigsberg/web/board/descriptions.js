/** The board in words, for the message line and for screen readers. */

import { formatList } from "../lib/i18n.js";
import { sideName } from "../lib/words.js";
import { bridgesOf, changesBy, pawnOf } from "./bridges.js";
import { t } from "./messages.js";

/** @typedef {import("./bridges.js").Pieces} Pieces */
/** @typedef {import("../rules/index.js").Position} Position */

/** @param {string} island @param {Pieces} position @param {(string | false | undefined)[]} notes */
export function describeIsland(island, position, notes) {
  const pawns = [1, 2].filter((side) => pawnOf(position, side) === island);
  const bridges = [...bridgesOf(position).values()].filter(({ arrow }) => arrow.includes(island));
  return [
    t("island", { island }),
    ...pawns.map((side) => t("island.pawn", { side: sideName(side) })),
    ...notes,
    ...bridges.map(({ arrow, material }) =>
      t(arrow[0] === island ? "island.out" : "island.in", {
        bridge: t(material),
        other: arrow.replace(island, ""),
      }),
    ),
  ]
    .filter(Boolean)
    .join(t("comma"));
}

/** @param {string} slot @param {Pieces} position */
export function describeSlot(slot, position) {
  const found = bridgesOf(position).get(slot);
  if (!found) return t("slot.empty", { slot });
  const [from, to] = found.arrow;
  return t("slot.full", { slot, bridge: t(found.material), from, to });
}

/** What a walk, whole or begun, would do. @param {Position} position @param {string} walk */
export function describeWalk(position, walk) {
  const island = walk.slice(-1);
  if (position.fault(walk)) return t("walk.unfinished", { island });
  if (island === position.pawn(3 - position.turn)) return t("walk.captures");
  return describeChanges(changesBy(position, walk));
}

/** A move that was made, for a screen reader. @param {Position} before @param {string} move */
export function describeMove(before, move) {
  const played = t("played", { side: sideName(before.turn), move: [...move].join(" ") });
  return `${played} ${describeChanges(changesBy(before, move))}`;
}

/** @param {import("./bridges.js").Change[]} changes */
function describeChanges(changes) {
  const count = (/** @type {string} */ material) =>
    changes.filter(({ built, bridge }) => built && bridge.material === material).length;
  const [wood, iron] = [count("wood"), count("iron")];
  const turned = changes.filter((change) => change.turned).length;
  const built = [wood && t("walk.wood", { wood }), iron && t("walk.iron", { iron })];
  const bridges = formatList(built.filter((part) => part !== 0));
  const turning = turned === 1 ? t("walk.turnsOne") : t("walk.turns", { count: turned });
  return (
    (bridges ? t("walk.builds", { bridges }) : t("walk.buildsNothing")) + (turned ? turning : "")
  );
}
