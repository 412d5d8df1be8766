/** The rules: the twin of Python's `konigsberg.game`, held to it by the case files in tests/vectors. */

import "./crowd.js";
import "./rounds.js";

export { Board, MAX_ISLANDS, opponent, reversed, STANDARD_BOARD, slotOf } from "./board.js";
export { isDead } from "./dead.js";
export { KonigsbergError } from "./errors.js";
export { endsPass, Game, REPETITIONS_TO_DRAW } from "./game.js";
export { GONE, LINEUPS, pawnLabel } from "./lineup.js";
export { isWithdrawal, parseMove, stepsOf, walksOf, withdrawalOf } from "./move.js";
export { Outcome } from "./outcome.js";
export { MAX_LISTED_MOVES, Position } from "./position.js";
export { asRules, DEFAULT_RULES, NAMES, Rules } from "./rules.js";
export { formatSetup } from "./setup.js";
export { canonical, mirror, mirrorMove } from "./symmetry.js";

/** @typedef {import("./board.js").Side} Side */
/** @typedef {import("./outcome.js").Reason} Reason */
/** @typedef {import("./setup.js").Setup} Setup */
