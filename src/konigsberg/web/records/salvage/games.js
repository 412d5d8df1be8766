/** Goes through the items, and decides at each walk which game it belongs to, if any. */

import { SEAT_TAGS } from "../format.js";
import { asRecordError, fault } from "../problems.js";
import { beginsGame } from "./boundaries.js";
import { Outlook } from "./course.js";
import { Draft } from "./draft.js";
import { Filer } from "./filer.js";
import { Interval } from "./interval.js";
import { isCorrection, isMereQuotation, markRepeats } from "./repeats.js";
import { leadOf } from "./telling.js";
import { isPlayed, movesOf } from "./verdicts.js";
import { has, isA, isName, numberIn } from "./words.js";

/** @typedef {import("../problems.js").RecordError} RecordError */

const LONGEST_HEAD = 40; // Items.

export class GameFinder {
  #items;
  #notices;
  #filer;
  #interval;

  /** @param {import("./items.js").Item[]} items @param {import("../../rules/index.js").Rules} assumed @param {import("../problems.js").Notices} notices */
  constructor(items, assumed, notices) {
    this.#items = items;
    this.#notices = notices;
    const tail = items.slice(items.map((item) => item.isMove).lastIndexOf(true) + 1).reverse();
    const below = tail.filter((item) => item.kind === "field" && item.name !== "Result");
    const rules = below.filter((item) => item.name === "Rules" || item.name === "Option");
    const shared = rules.filter((item) => has("all-games", leadOf(item)));
    this.#filer = new Filer(assumed, notices, below.length > 0, shared);
    this.#interval = new Interval(assumed);
  }

  *games() {
    let [quote, dropped] = [0, false];
    for (const [index, item] of this.#items.entries()) {
      const [{ draft }, interval, { kind, name }] = [this.#filer, this.#interval, item];
      const underWay = draft.begun && !interval.shows("heading");
      if (item.row.quote !== quote) {
        quote = item.row.quote;
        dropped = quote > 0 && underWay && isMereQuotation(this.#items, index, draft);
      }
      item.repeats ||= dropped;
      if (kind === "name" || (dropped && kind !== "walk")) continue;
      if (item.tellsResult) {
        if (underWay && !interval.shows("tag")) this.#spellWithdrawal(item, draft);
        else if (interval.pawns().threeAreIn) this.#spellWithdrawal(item, this.#coming());
      }
      if (item.kind === "walk" && !item.repeats) yield* this.#walk(index);
      else if (kind === "field" && SEAT_TAGS.includes(name)) this.#side(index);
      else {
        if (draft.begun && this.#isOwnHeading(index)) item.kind = "remark";
        interval.add(item);
        const inside = underWay && !interval.shows("tag") && !this.#isClosed;
        if (inside && ["open", "close", "fault"].includes(kind)) {
          this.#filer.amongMoves(interval.items, false);
          this.#beginInterval();
        }
      }
    }
    yield* this.#filer.betweenGames(this.#interval, null);
  }

  get #isClosed() {
    return this.#interval.shows("closed") && !this.#filer.draft.depth;
  }

  #beginInterval() {
    this.#interval = new Interval(this.#filer.likelyRules());
  }

  /** As in `Game 1: Cube wins`, under the moves of game 1. @param {number} index */
  #isOwnHeading(index) {
    const [item, following] = this.#items.slice(index, index + 2);
    if (item.kind !== "heading" || following?.row !== item.row) return false;
    const own = numberIn(item.text) === (numberIn(this.#filer.draft.heading) || 1);
    return own && (following.kind === "result" || following.name === "Result");
  }

  /** The game that would begin here, as far as its head has been read. */
  #coming() {
    const draft = new Draft(this.#filer.likelyRules(), this.#notices);
    for (const item of this.#interval.items.slice(0, LONGEST_HEAD)) {
      if (item.isHeader) draft.addField(item);
    }
    return draft;
  }

  /** While three are in, `Bob resigns` is a move and not a result. @param {import("./items.js").Item} item @param {Draft} draft */
  #spellWithdrawal(item, draft) {
    if (!draft.pawns().threeAreIn || draft.isOver) return;
    try {
      const letters = draft.ending().withdrawal(item);
      if (letters) Object.assign(item, { kind: "walk", name: "walk", letters });
    } catch (error) {
      draft.fail(asRecordError(error));
    }
  }

  /** `First: Ed` gives a name, `First: DE` a move, and in a chat `First: wow` neither. @param {number} index */
  #side(index) {
    const [field, ...ahead] = this.#items.slice(index, index + 20);
    const [{ draft }, interval] = [this.#filer, this.#interval];
    const within = ahead.filter((item) => item.row === field.row && item.start < field.end);
    const places = draft.begun ? [interval.pawns(), draft.pawns()] : [interval.pawns()];
    const islands = places.map((pawns) => pawns.mover + pawns.waiting).join("");
    const talking = draft.labelled && !(interval.header.items.length || interval.shows("heading"));
    for (const { name, text, letters } of within) {
      if (name !== "walk" && !(name === "word" && text === text.toLowerCase())) continue;
      const plain = talking && !isA("everyday", text);
      if (plain || islands.includes(letters[0]) || letters.length > 3) return;
    }
    if (talking && !isName(field.text) && !field.gap) return;
    interval.add(field);
    for (const item of within) item.kind = "name";
  }

  /** @param {number} index */
  *#walk(index) {
    const [outlook, interval] = [new Outlook(this.#items, index), this.#interval];
    const [{ item }, { draft }] = [outlook, this.#filer];
    if (isCorrection(item, draft, interval)) {
      this.#notices.add("corrected", item.line, { move: draft.takeBack(), other: item.letters });
      this.#beginInterval();
      this.#play(outlook, null);
      return;
    }
    markRepeats(this.#items, index, draft, interval);
    let opens = !draft.begun;
    let error = null;
    try {
      opens ||= !item.repeats && beginsGame(outlook, draft, interval);
      const pawns = opens ? interval.pawns() : draft.pawns();
      const headed = interval.header.items.length > 0 || interval.shows("heading");
      const isTalk = item.repeats || (this.#isClosed && !opens && !item.isSure);
      if (isTalk || !isPlayed(outlook, pawns, opens ? null : draft, headed)) {
        interval.add(item);
        return;
      }
    } catch (caught) {
      error = asRecordError(caught);
    }
    if (opens) {
      const own = interval.takeOwn(item);
      yield* this.#filer.betweenGames(interval, item);
      this.#beginInterval();
      this.#interval.items = own;
    } else if (this.#isClosed) error ??= fault("after-result", item.line, { move: item.letters });
    this.#play(outlook, error);
  }

  /** @param {Outlook} outlook @param {RecordError | null} error */
  #play(outlook, error) {
    const [{ item }, { draft }, interval] = [outlook, this.#filer, this.#interval];
    draft.spaced ||= draft.begun && (item.gap || interval.shows("gap"));
    const own = interval.takeOwn(item);
    this.#filer.amongMoves(interval.items, false);
    if (item.number !== null) draft.add("number", String(item.number), item.line);
    this.#filer.amongMoves(own, false);
    this.#beginInterval();
    let moves = [item.letters];
    try {
      if (error) draft.fail(error);
      else moves = movesOf(outlook, draft);
    } catch (caught) {
      draft.fail(asRecordError(caught));
    }
    draft.play(moves, item);
  }
}
