/** The board in words, for the message line and for screen readers. */

import { formatList, sentences } from "../lib/i18n.js";
import { pawnName } from "../lib/words.js";
import { bridgesOf, changesBy } from "./bridges.js";
import { t } from "./messages.js";
import { passageOf } from "./passage.js";

/** @typedef {import("./bridges.js").Pieces} Pieces */
/** @typedef {import("../rules/index.js").Position} Position */

/** @param {string} island @param {Pieces} position @param {(string | false | undefined)[]} notes */
export function describeIsland(island, position, notes) {
  const pawns = position.rules.lineup.pawns.filter((pawn) => position.pawns[pawn - 1] === island);
  const bars = position.bars.filter((bar) => bar.includes(island));
  const bridges = [...bridgesOf(position).values()].filter(({ arrow }) => arrow.includes(island));
  return [
    t("island", { island }),
    ...pawns.map((pawn) => t("island.pawn", { side: pawnName(pawn) })),
    ...bars.map((bar) =>
      t(bar === island ? "island.barred" : "island.barredWay", { other: bar.replace(island, "") }),
    ),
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
  if (position.prey.includes(island)) return t("walk.captures");
  return describeChanges(changesBy(position, walk));
}

/** A move that was made, for a screen reader. @param {Position} before @param {string} move */
export function describeMove(before, move) {
  const after = before.after(move);
  const passage = passageOf(before, move, after);
  const walks = passage.walkers.map(({ pawn, walk }) =>
    t(before.rules.together ? "picked" : "played", {
      side: pawnName(pawn),
      move: [...walk].join(" "),
    }),
  );
  const moved = walks.length > 0 && String(after) !== String(before);
  const changes = moved && describeChanges(changesBy(before, move, after));
  return sentences(...walks, changes, describeNews(passage, after));
}

/** Why a move did more or less than its walks, in a game that goes on. @param {import("./passage.js").Passage} passage @param {Position} after */
export function describeNews({ falls, clash }, after) {
  if (after.outcome) return "";
  const [islands, slots] = [1, 2].map((size) =>
    formatList(clash.filter((bar) => bar.length === size)),
  );
  const cause = islands && slots ? "both" : islands ? "island" : "slots";
  return sentences(
    clash.length > 0 && t(`clash.${cause}`, { islands, slots }),
    ...falls.map(describeFall),
  );
}

/** @param {import("./passage.js").Fall} fall */
export function describeFall({ pawn, island, reason, captor }) {
  return t(`fall.${reason}`, {
    pawn: pawnName(pawn),
    island,
    captor: captor && pawnName(captor.pawn),
  });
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
