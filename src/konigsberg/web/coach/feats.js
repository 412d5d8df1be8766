/** What a move achieves against the opponent, in the course's terms, which assume two pawns. The rules alone decide it. */

import { passageOf } from "../board/passage.js";
import { exits, room } from "../course/sights.js";
import { opponent, Position } from "../rules/index.js";

/**
 * @typedef {object} Feat
 * @property {FeatKind} kind
 * @property {string} walk The move.
 * @property {string[]} [islands] The opponent's room after it, or their shelters.
 * @property {string[]} [bridges] The arrows by which it does the work, as they point after it.
 * @property {string} [threat] The capture that it threatens.
 * @property {number} [own] The size of the mover's room after it.
 *
 * @typedef {keyof typeof FINDERS} FeatKind
 * @typedef {(before: Position, walk: string, after: Position) => Partial<Feat> | false} Finder
 */

const FEW_SHELTERS = 2;

/** The most telling first. @satisfies {Record<string, Finder>} */
const FINDERS = {
  capture: (_before, _walk, after) => after.cube === after.cylinder && {},
  trap(before, _walk, after) {
    const island = after.pawn(after.turn);
    const shut = exits(before, island).map((each) => each + island);
    const bridges = shut.filter((arrow) => after.bridges.has(arrow));
    return after.outcome?.reason === "trapped" && { bridges };
  },
  corner: (_before, _walk, after) =>
    !sheltersUpTo(after, 1).length && { threat: threatAgainst(after) },
  pen(_before, _walk, after) {
    const islands = [...room(after, after.turn)].sort();
    return 2 * islands.length <= after.rules.board.islands.length && { islands };
  },
  outlast(before, walk, after) {
    const [islands, own] = [[...room(after, after.turn)].sort(), room(after, before.turn).size];
    return !islands.includes(endOf(walk)) && own > islands.length && { islands, own };
  },
  shelters(_before, _walk, after) {
    const islands = sheltersUpTo(after, FEW_SHELTERS + 1);
    return islands.length <= FEW_SHELTERS && { islands, threat: threatAgainst(after) };
  },
  fortress(_before, walk, after) {
    const islands = [...room(after, after.turn)].sort();
    return !islands.includes(endOf(walk)) && { islands };
  },
  iron(before, _walk, after) {
    const island = after.pawn(after.turn);
    const bridges = newIron(before, after).filter((arrow) => endOf(arrow) === island);
    return bridges.length > 0 && { bridges };
  },
  through(_before, walk, after) {
    const threat = walk.includes(after.pawn(after.turn)) && threatAgainst(after);
    return threat ? { threat } : false;
  },
  lastWood(before, _walk, after) {
    const bridges = newIron(before, after);
    return before.woodLeft > 0 && bridges.length > 0 && { bridges };
  },
};

export const FEATS = /** @type {FeatKind[]} */ (Object.keys(FINDERS));
/** These win by the rules alone, whatever the opponent does. */
export const FORCING = FEATS.slice(0, FEATS.indexOf("pen"));
/** Most moves that follow these ideas are not best, so seeing one is not enough. */
export const SUBTLE = FEATS.slice(FEATS.indexOf("iron"));

/**
 * The move must be legal, and allow no capture.
 * @param {FeatKind} kind @param {Position} position @param {string} walk
 * @returns {Feat | null}
 */
export function featOf(kind, position, walk) {
  const found = FINDERS[kind](position, walk, position.after(walk));
  return found ? { kind, walk, ...found } : null;
}

/** The most telling feat of a move. @param {Position} position @param {string} walk @param {FeatKind[]} [kinds] */
export function chiefFeat(position, walk, kinds = FEATS) {
  if (position.after(walk).canCapture()) return null;
  for (const kind of kinds) {
    const feat = featOf(kind, position, walk);
    if (feat) return feat;
  }
  return null;
}

/** The shortest capture that the player to move would suffer if they could pass. @param {Position} position */
export function threatAgainst(position) {
  if (position.cube === position.cylinder) return undefined;
  const passed = new Position({ ...position, place: opponent(position.turn) }, position.rules);
  return /** @type {string | undefined} */ (passed.captures()[0]);
}

/** Whether the next player can then capture a pawn of the mover's side. @param {Position} position @param {string} walk */
export function exposes(position, walk) {
  const after = position.after(walk);
  if (after.turn === position.turn || !after.canCapture()) return false;
  const reach = after.reach(after.mover);
  return position.rules.lineup.pawnsOf(position.turn).some((pawn) => reach.has(after.pawn(pawn)));
}

/** The first pawn that the walk captures or traps. @param {Position} position @param {string} walk @returns {import("../board/passage.js").Fall | undefined} */
export function fallBy(position, walk) {
  const { falls } = passageOf(position, walk);
  return falls.find(({ captor }) => captor) ?? falls[0];
}

/** @param {string} walk */
export function endOf(walk) {
  return walk[walk.length - 1];
}

/** The course's `shelters`, but it stops once it has enough. @param {Position} position @param {number} enough */
function sheltersUpTo(position, enough) {
  const found = new Set();
  for (const walk of position.walks()) {
    if (!found.has(endOf(walk)) && !position.after(walk).canCapture()) found.add(endOf(walk));
    if (found.size === enough) break;
  }
  return /** @type {string[]} */ ([...found].sort());
}

/** @param {Position} before @param {Position} after */
function newIron(before, after) {
  return after.iron.filter((arrow) => !before.bridges.has(arrow));
}
