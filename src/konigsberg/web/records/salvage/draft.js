/** One game while it is salvaged: its tokens so far, and where its pawns stand. */

import { Position } from "../../rules/index.js";
import { asRecordError, unlessRefused } from "../problems.js";
import { Trail } from "../trail.js";
import { Pawns } from "./course.js";
import { Ending, Players } from "./ending.js";
import { Header } from "./header.js";
import { Item, KEPT } from "./items.js";
import { sideNamed, trimmed, without } from "./words.js";

/** @typedef {import("../problems.js").RecordError} RecordError */
/** @typedef {import("../tokens.js").Token} Token */

const NO_MOVE = new Item("walk", "", 0);

export class Draft {
  players = new Players();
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
  /** @type {Item[]} */
  #remark = [];
  /** @type {{length: number, replaced: string[]}[]} */
  #forks = [];
  /** @type {Trail | null} */
  #trail = null;

  /** @param {import("../../rules/index.js").Rules} assumed @param {import("../problems.js").Notices} notices */
  constructor(assumed, notices) {
    this.header = new Header(assumed);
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
    return this.#claims.length > 0 || this.header.claims().length > 0;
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

  get turn() {
    return ((this.header.start.turn - 1 + this.moves.length) % 2) + 1;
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
    const count = this.moves.length - back;
    const pair = Math.max(0, count - 2 - (count % 2));
    return Pawns.of(this.header.start).after(this.moves.slice(pair, count));
  }

  /** Whether it is a position that the game has been through, and so only a diagram. @param {Item} item */
  hasShown({ kind, name, text }) {
    if (kind !== "field" || name !== "Position" || this.broken) return false;
    const position = unlessRefused(() => Position.parse(text, this.trail.start.rules));
    return position !== null && this.trail.visits(position) > 0;
  }

  /** @param {RecordError} error */
  fail(error) {
    this.#fault ??= error;
    this.#faultLine ||= error.line ?? 0;
  }

  /** @param {string} kind @param {string} text @param {number} line */
  add(kind, text, line) {
    if (!this.#fault) this.#body.push(/** @type {Token} */ ({ kind, text, line }));
  }

  /** @param {Item} item */
  addHeading(item) {
    this.endRemark();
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
    this.endRemark();
    this.#claims.push(item);
    this.closed ||= closes;
  }

  /** @param {string[]} moves @param {Item} item */
  play(moves, item) {
    const { speaker, line } = item;
    if (this.broken && line !== this.#faultLine) this.#passedOver = line;
    if (!this.depth) {
      const { seen } = this.players;
      if (speaker && moves.length === 1 && !seen.has(this.turn)) seen.set(this.turn, speaker);
      this.labelled ||= sideNamed(speaker) > 0;
      [this.first, this.last] = [this.begun ? this.first : item, item];
      for (const move of moves) this.played.set(move, item);
    }
    for (const move of moves) {
      this.add("move", item.name === "odd" ? item.text : move, line);
      this.moves.push(move);
      // The builder will say why it is refused.
      if (!(this.broken || this.depth || unlessRefused(() => this.trail.play(move)))) {
        [this.#faultLine, this.#illegalAt] = [line, this.moves.length];
      }
    }
  }

  /** Drop the last move, with all that was said of it. */
  takeBack() {
    while (this.#body.pop()?.kind !== "move");
    if (!this.broken) this.trail.undo();
    this.#faultLine = this.#passedOver = 0;
    return this.moves.pop();
  }

  /** Take what is not a move, a field or a result. A remark may answer an offer of a draw. @param {Item} item */
  note(item, mayAnswer = false) {
    const { kind, name, text, line } = item;
    if (mayAnswer && kind === "remark") this.#claims.push(item);
    if (kind === "number" || kind === "correction") return;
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

  /** @param {Item} item */
  #fork(item) {
    if (item.kind === "open") {
      const replaced = this.moves.splice(-1);
      this.#forks.push({ length: this.moves.length, replaced });
    } else if (this.depth) {
      const [{ length, replaced }] = this.#forks.splice(-1);
      this.moves.splice(length, Infinity, ...replaced);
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
    const kept = this.begun && !(this.closed || isName);
    this.#notices.add(kept ? "as-comment" : "skipped", first.line, { text });
    if (kept) this.add("comment", text, first.line);
  }

  /** @returns {import("../tokens.js").GameText} */
  text() {
    const last = this.#passedOver;
    if (last) this.#notices.add("passed-over", this.#faultLine, { last });
    const results = this.#fault ? [] : this.#results();
    return { tokens: this.header.tokens().concat(this.#body, results), fault: this.#fault };
  }

  /** Skip what is claimed of a game that has no moves and no fields. */
  discard() {
    for (const item of this.#claims) this.note(item);
    this.endRemark();
  }

  #results() {
    const ending = new Ending(this.players, this.turn, this.isOver);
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
