/** One game while it is salvaged: its tokens so far, and where its pawns stand. */

import { Position } from "../../rules/index.js";
import { asRecordError, fault, unlessRefused } from "../problems.js";
import { Trail } from "../trail.js";
import { Pawns } from "./course.js";
import { Ending } from "./ending.js";
import { Header, SETTINGS } from "./header.js";
import { Item, KEPT } from "./items.js";
import { Players } from "./players.js";
import { leadOf } from "./telling.js";
import { has, sideNamed, trimmed, without } from "./words.js";

/** @typedef {import("../problems.js").RecordError} RecordError */
/** @typedef {import("../tokens.js").Token} Token */

const NO_MOVE = new Item("walk", "", 0);

export class Draft {
  /** The line being played, which may be a variation. @type {string[]} */
  moves = [];
  /** Each move of the main line, where it was last given. @type {Map<string, Item>} */
  played = new Map();
  first = NO_MOVE;
  last = NO_MOVE;
  heading = "";
  /** Whether a heading such as `Ann vs Bob` stands above it. */
  paired = false;
  /** By a score. */
  closed = false;
  /** Whether words stand above its moves. */
  titled = false;
  /** Whether words stand among them. */
  remarked = false;
  /** Whether empty lines stand between its moves. */
  spaced = false;
  /** Whether its moves stand after the names of the sides. */
  labelled = false;
  #notices;
  /** @type {RecordError | undefined} */
  #fault;
  #faultLine = 0;
  #passedOver = 0;
  /** How many moves it had with its first illegal one. */
  #illegalAt = 0;
  /** @type {Token[]} */
  #body = [];
  /** @type {Item[]} */
  #claims = [];
  /** Of rules or a start. @type {Item[]} */
  #hints = [];
  /** @type {Item[]} */
  #remark = [];
  /** @type {{length: number, replaced: string[]}[]} */
  #forks = [];
  /** @type {Trail | null} */
  #trail = null;
  /** Before each of `moves`, as far as it has been asked for. @type {Pawns[]} */
  #course = [];
  /** @type {Position | null} */
  #courseStart = null;

  /** @param {import("../../rules/index.js").Rules} assumed @param {import("../problems.js").Notices} notices */
  constructor(assumed, notices) {
    this.header = new Header(assumed);
    this.players = new Players(this.header);
    this.#notices = notices;
  }

  get begun() {
    return this.played.size > 0;
  }

  get isBlank() {
    return !(this.header.items.length || this.begun || this.#fault);
  }

  /** Whether anything is claimed of its end. */
  get isDecided() {
    return this.#claims.some((item) => item.tellsResult) || this.header.claims().length > 0;
  }

  get broken() {
    return this.#faultLine > 0;
  }

  get depth() {
    return this.#forks.length;
  }

  get trail() {
    if (!this.#trail || !this.begun) this.#trail = new Trail(this.header.start);
    return this.#trail;
  }

  get mover() {
    const { start } = this.header;
    if (start.pawns.length > 2) return (this.pawns().position ?? start).mover;
    return ((start.turn - 1 + this.moves.length) % 2) + 1;
  }

  get turn() {
    return this.header.start.rules.lineup.sideOf(this.mover);
  }

  get #walksInAMove() {
    return this.header.start.rules.together ? 2 : 1;
  }

  get #inMidRound() {
    return this.moves.length % this.#walksInAMove > 0;
  }

  get isOver() {
    return !(this.broken || this.depth) && this.trail.outcome !== null;
  }

  get canTakeBack() {
    const recent = this.#body
      .slice(-49)
      .findLast(({ kind }) => kind === "move" || kind === "close");
    const sound = !this.broken || (!this.#fault && this.#illegalAt === this.moves.length);
    return sound && !this.depth && recent?.kind === "move";
  }

  pawns(back = 0) {
    const [count, { start }] = [this.moves.length - back, this.header];
    if (!this.#courseStart?.equals(start))
      [this.#course, this.#courseStart] = [[Pawns.of(start)], start];
    const course = this.#course;
    for (const move of this.moves.slice(course.length - 1, count)) {
      course.push(course[course.length - 1].after([move]));
    }
    return course[count];
  }

  ending() {
    const { sidesIn } = this.pawns().position ?? this.header.start;
    return new Ending(this.players, this.turn, sidesIn, this.isOver);
  }

  /** Whether it is a position that the game has been through, and so only a diagram. @param {Item} item */
  hasShown({ kind, name, text }) {
    if ((kind !== "field" && kind !== "hint") || name !== "Position" || this.broken) return false;
    const position = unlessRefused(() => Position.parse(text, this.trail.start.rules));
    return position !== null && this.trail.visits(position) > 0;
  }

  /** @param {RecordError} error */
  fail(error) {
    this.#fault ??= error;
    this.#faultLine ||= error.line ?? 0;
  }

  /** @param {string} kind @param {string} text @param {number} line */
  add(kind, text, line, name = "") {
    if (!this.#fault) this.#body.push(/** @type {Token} */ ({ kind, text, line, name }));
  }

  /** @param {Item} item */
  addHeading(item) {
    this.endRemark();
    this.titled = true;
    if (item.name) this.paired = true;
    else this.heading = item.text;
    this.#notices.add("heading", item.line, { text: trimmed(item.text) });
  }

  /** @param {Item} item */
  addField(item) {
    this.players.note(item);
    if (item.fault) this.fail(item.fault);
    if (item.hasValue) this.header.add(item);
  }

  /** @param {Item} item @param {boolean} closes */
  claim(item, closes) {
    if (item.kind !== "hint") this.endRemark();
    this.#claims.push(item);
    this.closed ||= closes;
  }

  /** @param {string[]} moves @param {Item} item */
  play(moves, item) {
    const { speaker, line } = item;
    if (this.broken && line !== this.#faultLine) this.#passedOver = line;
    if (!this.depth) {
      const [{ seen, listed }, { mover }] = [this.players, this];
      if (speaker && moves.length === 1 && !moves[0].includes(":")) {
        if (!seen.has(mover)) seen.set(mover, speaker);
      } else if (has("my-move", item.row.text.slice(Math.max(0, item.start - 30), item.start))) {
        if (!listed.has(mover)) listed.set(mover, "me");
      }
      this.labelled ||= sideNamed(speaker) > 0;
      [this.first, this.last] = [this.begun ? this.first : item, item];
      for (const move of moves) this.played.set(move, item);
    }
    for (const move of moves) {
      this.add("move", item.name === "odd" ? item.text : move, line, item.joined ? "+" : "");
      this.moves.push(move);
      if (this.broken || this.depth || this.#inMidRound) continue;
      // The builder will say why it is refused.
      if (!unlessRefused(() => this.trail.play(this.moves.slice(-this.#walksInAMove).join("+")))) {
        [this.#faultLine, this.#illegalAt] = [line, this.moves.length];
      }
    }
  }

  /** Drop the last move, with all that was said of it. */
  takeBack() {
    while (this.#body.pop()?.kind !== "move");
    if (!(this.broken || this.#inMidRound)) this.trail.undo();
    this.#faultLine = this.#passedOver = 0;
    return this.#cutAt(this.moves.length - 1)[0];
  }

  /** @param {number} length */
  #cutAt(length) {
    this.#course.splice(length + 1);
    return this.moves.splice(length);
  }

  /** Take what is not a move, a field or a result. A remark may answer an offer of a draw. @param {Item} item */
  note(item, mayAnswer = false) {
    const { kind, name, text, line } = item;
    if (mayAnswer && kind === "remark") this.#claims.push(item);
    const isSetting = (kind === "hint" || kind === "field") && SETTINGS.includes(name);
    if (isSetting && this.#maySet(item)) this.#hints.push(item);
    if (["number", "correction", "hint"].includes(kind)) return;
    const latest = this.#remark.at(-1);
    const inRemark = latest?.row === item.row && latest.name !== "skipped";
    const isWords = item.isHeader || ["remark", "result", "walk"].includes(kind);
    if (!inRemark || name === "skipped" || !(isWords || kind === "mark")) this.endRemark();
    if (item.repeats) this.#notices.add("repeated", line, { move: item.letters });
    else if (isWords || (kind === "mark" && inRemark)) this.#remark.push(item);
    else if (item.fault) this.fail(item.fault);
    else if (kind === "open" || kind === "close") this.#fork(item);
    else if (kind === "comment" || this.begun) this.add(kind, text, line);
    if (name === "commented-out") this.#notices.add(name, line, { text });
  }

  /** Once moves are made, talk of islands, wood and steps is mostly about the play. @param {Item} item */
  #maySet(item) {
    if (!this.begun || (item.kind === "field" && item.name === "Rules")) return true;
    const said = leadOf(item) + item.row.text.slice(item.start, item.end + 20);
    return has(item.name === "Position" ? "start-words" : "of-rules", said);
  }

  /** @param {Item} item */
  #fork(item) {
    if (item.kind === "open") {
      const replaced = this.#cutAt(Math.max(this.moves.length - this.#walksInAMove, 0));
      this.#forks.push({ length: this.moves.length, replaced });
    } else if (this.depth) {
      const [{ length, replaced }] = this.#forks.splice(-1);
      this.#cutAt(length);
      this.moves.push(...replaced);
    } else if (!item.isSure) return;
    this.add(item.kind, item.text, item.line);
  }

  /** Keep a run of words as one comment, or before the moves and after the score, skip it. */
  endRemark() {
    const [first, last] = [this.#remark[0], this.#remark.at(-1)];
    if (!last) return;
    this.#remark = [];
    const isName = first.name === "skipped";
    const typed = isName ? first.text : first.row.text.slice(first.start, last.end);
    const text = trimmed(typed.replaceAll(KEPT, " "));
    if (!without("spacing", text)) return;
    this.titled ||= !this.begun;
    this.remarked ||= this.begun;
    const kept = this.begun && !(this.closed || isName);
    this.#notices.add(kept ? "as-comment" : "skipped", first.line, { text });
    if (kept) this.add("comment", text, first.line);
  }

  /** @returns {import("../tokens.js").GameText} */
  text() {
    const last = this.#passedOver;
    if (last) this.#notices.add("passed-over", this.#faultLine, { last });
    const hint = this.header.unsettled(this.#hints).find((item) => !this.hasShown(item));
    if (hint) {
      const text = trimmed(hint.row.text.slice(hint.start, hint.end).replaceAll(KEPT, " "));
      this.fail(fault("setting-or-remark", hint.line, { text }));
    }
    const results = this.#fault ? [] : this.#results();
    const body = withRoundsJoined(this.#body, this.header.start.rules.together);
    return { tokens: this.header.tokens().concat(body, results), fault: this.#fault };
  }

  /** Skip what is claimed of a game that has no moves and no fields. */
  discard() {
    for (const item of this.#claims) this.note(item);
    this.endRemark();
  }

  #results() {
    const ending = this.ending();
    for (const item of this.header.claims().concat(this.#claims)) {
      if (ending.take(item) || item.kind !== "result") continue;
      this.note(item);
      this.endRemark();
    }
    try {
      return ending.finish();
    } catch (error) {
      this.#fault = asRecordError(error);
      return [];
    }
  }
}

/** Two picks make a move. So do two walks with a + between them, for the builder to refuse. @param {Token[]} body @param {boolean} together */
function withRoundsJoined(body, together) {
  /** @type {Token[]} */
  const tokens = [];
  let first = -1;
  for (const token of body) {
    const { kind, text, name } = token;
    if (kind === "move" && first >= 0 && (together || name)) {
      tokens[first] = { ...tokens[first], text: `${tokens[first].text}+${text}` };
      first = -1;
    } else if (!(together && kind === "number" && first >= 0)) {
      if (["move", "open", "close"].includes(kind)) first = kind === "move" ? tokens.length : -1;
      tokens.push(token);
    }
  }
  return tokens;
}
