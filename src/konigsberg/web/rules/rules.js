/** Rule sets: a name, then options, as in `2025-06,board=4-5-4,early-capture=yes`. */

import { Board, STANDARD_BOARD } from "./board.js";
import { KonigsbergError } from "./errors.js";
import { LINEUPS, TWO } from "./lineup.js";
import { clipped, MAX_LENGTH, plainSigns, quoted } from "./text.js";

/** When each named rule set makes a move build. */
const PRESETS = new Map([
  ["2025-01", "never"],
  ["2025-06", "while-wood"],
  ["2023", "while-empty"],
]);
export const NAMES = Object.freeze([...PRESETS.keys()]);
const OPTIONS = "board wood early-capture steps through players sudden-death turns".split(" ");

/** @typedef {{name?: string, wood?: number | null, earlyCapture?: boolean, board?: Board | string, steps?: number | null, through?: boolean, players?: string, suddenDeath?: boolean, together?: boolean}} RuleFields */

export class Rules {
  /** @param {RuleFields} fields */
  constructor(fields = {}) {
    const { name = NAMES[0], board = STANDARD_BOARD, steps = null } = fields;
    const compulsion = PRESETS.get(name);
    if (!compulsion) {
      let sentence = `unknown rule set ${quoted(name)}: choose from ${NAMES.join(", ")}`;
      if (name.includes("=")) {
        sentence += `, and put options after it, as in ${quoted(`${NAMES[0]},${name}`)}`;
      }
      throw invalid("name", sentence, { text: clipped(name) });
    }
    this.name = name;
    this.compulsion = compulsion;
    this.board = typeof board === "string" ? Board.parse(board) : board;
    this.wood = fields.wood ?? this.board.wood;
    if (!Number.isInteger(this.wood) || this.wood < 0 || this.wood > this.board.slots.length) {
      throw badWood(String(this.wood), this.board);
    }
    if (steps !== null && !(Number.isInteger(steps) && steps >= 1)) throw badSteps(String(steps));
    this.earlyCapture = fields.earlyCapture ?? false;
    /** The most steps in a walk, or null where no walk could exceed it. */
    this.steps = steps !== null && steps < this.board.islands.length - 1 ? steps : null;
    this.through = fields.through ?? true;
    this.suddenDeath = fields.suddenDeath ?? false;
    this.together = fields.together ?? false;
    this.players = String(fields.players ?? TWO.name);
    this.lineup = lineupOf(this.players, this.suddenDeath, this.together);
    Object.freeze(this);
  }

  /** @param {string} text */
  static parse(text) {
    if (text.length > MAX_LENGTH) {
      const sentence = `a rule set has at most ${MAX_LENGTH} characters`;
      throw invalid("length", sentence, { limit: MAX_LENGTH });
    }
    const [name, ...options] = plainSigns(text).toLowerCase().split(",");
    const given = readOptions(options);
    const [rows, wood, steps] = [given.get("board"), given.get("wood"), given.get("steps")];
    const board = rows === undefined ? STANDARD_BOARD : Board.parse(rows);
    if (wood !== undefined && !/^[0-9]{1,9}$/.test(wood)) throw badWood(wood, board);
    if (steps !== undefined && !/^([0-9]{1,9}|none)$/.test(steps)) throw badSteps(steps);
    return new Rules({
      name: name.trim(),
      wood: wood ? Number(wood) : null,
      earlyCapture: readSwitch(given, "early-capture", "no"),
      board,
      steps: steps && steps !== "none" ? Number(steps) : null,
      through: readSwitch(given, "through", "yes"),
      players: given.get("players"),
      suddenDeath: readSwitch(given, "sudden-death", "no"),
      together: choice("turns", given.get("turns") ?? "alternate", ["alternate", "together"]) === 1,
    });
  }

  get iron() {
    return this.board.slots.length - this.wood;
  }

  /** Every move must build while fewer bridges than this stand. */
  get compulsoryBridges() {
    if (this.compulsion === "while-empty") return this.board.slots.length;
    return this.compulsion === "while-wood" ? this.wood : 0;
  }

  /** The islands where the pawns start. */
  get start() {
    return this.lineup.start(this.board);
  }

  /** Whether it changes more than the wood and the duty to build, as the designer has not. */
  get unofficial() {
    const otherWalks = !this.board.equals(STANDARD_BOARD) || this.steps !== null || !this.through;
    return otherWalks || this.lineup !== TWO || this.together;
  }

  /** Whether two sides take turns, so that each position has one value. */
  get solvable() {
    return this.lineup.sides.length === 2 && !this.together;
  }

  requireSolvable() {
    if (this.solvable) return;
    const when = this.together ? "in simultaneous play" : "with three players";
    const details = { cause: this.together ? "together" : "three" };
    throw new KonigsbergError(
      "unsupported-rules",
      `${when} a position has no single value`,
      details,
    );
  }

  /** @param {Rules} other */
  equals(other) {
    return this === other || String(this) === String(other);
  }

  toString() {
    const parts = [
      this.name,
      !this.board.equals(STANDARD_BOARD) && `board=${this.board}`,
      this.wood !== this.board.wood && `wood=${this.wood}`,
      this.earlyCapture && "early-capture=yes",
      this.steps !== null && `steps=${this.steps}`,
      !this.through && "through=no",
      this.lineup !== TWO && `players=${this.players}`,
      this.suddenDeath && "sudden-death=yes",
      this.together && "turns=together",
    ];
    return parts.filter(Boolean).join(",");
  }

  toJSON() {
    return String(this);
  }
}

export const DEFAULT_RULES = new Rules();

/** @param {Rules | string | null} [rules] */
export function asRules(rules) {
  return typeof rules === "string" ? Rules.parse(rules) : (rules ?? DEFAULT_RULES);
}

/** @param {string[]} options */
function readOptions(options) {
  /** @type {Map<string, string>} */
  const given = new Map();
  for (const option of options.map((part) => part.trim())) {
    const [before, ...after] = option.split("=");
    const [key, value] = [before.trim(), after.join("=").trim()];
    if (!OPTIONS.includes(key)) {
      const sentence = `unknown option ${quoted(option)}: choose from ${OPTIONS.join(", ")}`;
      throw invalid("option", sentence, { text: clipped(option) });
    }
    if (given.has(key)) throw invalid("twice", `the option ${key} is given twice`, { option: key });
    given.set(key, value);
  }
  return given;
}

/** @param {Map<string, string>} given @param {string} option @param {string} usual */
function readSwitch(given, option, usual) {
  const value = given.get(option) ?? usual;
  if (value !== "yes" && value !== "no") {
    const sentence = `${option} is yes or no, not ${quoted(value)}`;
    throw invalid("switch", sentence, { option, text: clipped(value) });
  }
  return value === "yes";
}

/** The value's place among the choices. @param {string} option @param {string} value @param {string[]} choices */
function choice(option, value, choices) {
  if (choices.includes(value)) return choices.indexOf(value);
  const sentence = `${option} is one of ${choices.join(", ")}, not ${quoted(value)}`;
  throw invalid(option, sentence, { text: clipped(value) });
}

/** @param {string} players @param {boolean} suddenDeath @param {boolean} together */
function lineupOf(players, suddenDeath, together) {
  const names = LINEUPS.map(({ name }) => name);
  const lineup = LINEUPS[choice("players", players, names)];
  if (suddenDeath && !lineup.teams) {
    const sentence = "sudden-death needs teams, players=2v1 or 2v2: other sides have only one pawn";
    throw invalid("sudden-death", sentence, {});
  }
  if (together && lineup !== TWO) {
    throw invalid("together", `turns=together is for two players, not players=${players}`, {});
  }
  return lineup;
}

/** @param {string} text @param {Board} board */
function badWood(text, board) {
  const limit = board.slots.length;
  const sentence = `wood is a whole number from 0 to ${limit}, not ${quoted(text)}`;
  return invalid("wood", sentence, { text: clipped(text), limit });
}

/** @param {string} text */
function badSteps(text) {
  const sentence = `steps is a whole number from 1 up, not ${quoted(text)}`;
  return invalid("steps", sentence, { text: clipped(text) });
}

/** @param {string} cause @param {string} sentence @param {object} details */
function invalid(cause, sentence, details) {
  return new KonigsbergError("invalid-rules", sentence, { cause, ...details });
}
