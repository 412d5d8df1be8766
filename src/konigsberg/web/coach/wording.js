/** A reason as sentences, and as marks on the board. */

import { formatList, sentences } from "../lib/i18n.js";
import { pawnName, sideName } from "../lib/words.js";
import { opponent, slotOf, stepsOf } from "../rules/index.js";
import { endOf } from "./feats.js";
import { t } from "./reason-messages.js";

/**
 * @typedef {import("./reasons.js").Explanation} Explanation
 * @typedef {import("./reasons.js").Reason} Reason
 * @typedef {import("../board/overlays.js").Marks} Marks
 */

/** What the better move spares is the same for these. @type {Partial<Record<Reason["kind"], string>>} */
const SPARED_AS = { turned: "reach", followed: "reach", deadEnd: "trap" };

/** What is wrong with the move, in a sentence or two. @param {Explanation} explanation @param {number} player who made it */
export function whyText({ move, after, best, reason, settled, partial }, player) {
  const cause = reason && reasonText(reason, player);
  if (!best) return after === "loss" ? sentences(t("lost"), cause) : t("sound", { move });
  const slips = after === "draw" || reason?.about === "better";
  return sentences(
    t(slips ? "slips" : "loses", { move }),
    cause ?? t(!settled ? "unsettled" : partial ? "lineOnly" : "none"),
  );
}

/** What the better move achieves, as far as `whyText` has not said it. @param {Explanation} explanation @param {number} player */
export function betterText({ before, best, reason }, player) {
  const key = reason?.about === "reply" ? `spared.${SPARED_AS[reason.kind] ?? reason.kind}` : "";
  const spared = reason && t.has(key) && t(key, partsOf(reason, player));
  return sentences(t(before === "win" ? "better.win" : "better.draw", { best }), spared);
}

/** @param {Reason} reason @param {number} player who erred */
export function reasonText(reason, player) {
  const parts = partsOf(reason, player);
  if (reason.kind === "fall")
    return t(reason.fall?.captor ? "fall.capture" : "fall.trapped", parts);
  if (reason.kind === "trap" && !parts.bridges) return t("trap.bare", parts);
  if (reason.kind === "corner" && !parts.threat) return t("corner.bare", parts);
  return t(reason.kind, parts);
}

/** A route's band hardly shows under bridges, so they are outlined too. @param {string} walk @param {string} tone @returns {Marks} */
export function routeMarks(walk, tone) {
  const bridges = Object.fromEntries(stepsOf(walk).map((step) => [slotOf(step), tone]));
  return { routes: [{ walk, tone }], bridges };
}

/** Red for what the move allows, green for what it misses. @param {Reason} reason @returns {Marks} */
export function marksOf({ kind, about, walk, islands = [], bridges = [] }) {
  const tone = about === "reply" ? "loss" : "win";
  const fortress = kind === "fortress" || kind === "outlast" ? { [endOf(walk)]: tone } : {};
  const route = routeMarks(walk, tone);
  const blamed = bridges.map((arrow) => [slotOf(arrow), "shown"]);
  return {
    ...route,
    islands: { ...Object.fromEntries(islands.map((island) => [island, "shown"])), ...fortress },
    bridges: { ...route.bridges, ...Object.fromEntries(blamed) },
  };
}

/** @param {Reason} reason @param {number} player */
function partsOf({ about, walk, islands = [], bridges = [], threat, own, fall }, player) {
  const walker = about === "reply" ? opponent(player) : player;
  return {
    walk,
    threat,
    own,
    pawn: fall && pawnName(fall.pawn),
    side: sideName(walker),
    other: sideName(opponent(walker)),
    count: islands.length,
    islands: formatList(islands),
    bridges: formatList(bridges.map(([from, to]) => `${from}→${to}`)),
  };
}
