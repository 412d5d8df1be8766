/** Files what stands between the moves under the game that it belongs to. */

import { fault } from "../problems.js";
import { claimsIn, isWhole } from "./claims.js";
import { Draft } from "./draft.js";
import { CLAIMS } from "./header.js";
import { closes } from "./interval.js";
import { LIKELY } from "./items.js";
import { checkCorrections } from "./repeats.js";
import { fold, has, isA, sideNamed, trimmed } from "./words.js";

/** @typedef {import("./items.js").Item} Item */

export class Filer {
  #assumed;
  #notices;
  #fieldsBelow;
  /** @type {Draft | null} */
  #before = null;
  #shared;

  /**
   * @param {import("../../rules/index.js").Rules} assumed @param {import("../problems.js").Notices} notices
   * @param {boolean} fieldsBelow whether the text puts a game's fields under its moves
   * @param {Item[]} shared rules that hold for every game, as do any above the first heading
   */
  constructor(assumed, notices, fieldsBelow, shared) {
    this.#shared = shared;
    this.#assumed = assumed;
    this.#notices = notices;
    this.#fieldsBelow = fieldsBelow;
    this.draft = new Draft(assumed, notices);
  }

  /** Those of a next game that names none. */
  likelyRules() {
    const { header } = this.draft;
    return header.hasTags && !this.#shared.length ? this.#assumed : header.start.rules;
  }

  /** @param {Item[]} items @param {boolean} ended whether the game has no more moves; until then, a claim is only a remark */
  amongMoves(items, ended) {
    const { draft } = this;
    checkCorrections(items, draft, ended);
    for (const item of items) {
      const [{ kind }, text] = [item, trimmed(item.text)];
      if (kind === "tag" || kind === "player" || (kind === "field" && this.#holds(item, ended))) {
        draft.addField(item);
      } else if (!ended) draft.note(item);
      else if (item.tellsResult && !draft.depth) {
        // In a chat, a bare 1/2 is the second of January.
        const isDate = text === "1/2" && draft.players.seen.size && item.start === 0;
        if (!(isDate || (kind === "hint" && has("other-day", text))))
          draft.claim(item, closes(item));
      } else draft.note(item, true);
    }
    draft.endRemark();
  }

  /** Whether a field among or under the moves is the game's, and not a remark or a diagram. @param {Item} field @param {boolean} ended */
  #holds(field, ended) {
    if (field.name === "Position" && (!ended || this.draft.hasShown(field))) return false;
    const mayRepeat = ["Rules", ...CLAIMS].includes(field.name);
    return field.odds >= LIKELY && (mayRepeat || !this.draft.header.has(field));
  }

  /**
   * End the game, and any after it that have no moves.
   * @param {import("./interval.js").Interval} interval @param {Item | null} first the next game's move
   */
  *betweenGames(interval, first) {
    const before = this.draft;
    const cut = before.begun ? interval.cut(before, first !== null, this.#fieldsBelow) : 0;
    if (before.begun) {
      this.amongMoves(interval.items.slice(0, cut), true);
      yield* this.#nextGame();
    }
    yield* this.#heads(interval.items.slice(cut), first !== null);
    if (!first || this.draft.closed) yield* this.#nextGame();
    if (first && (this.#shared.length || (this.#before && !this.#fieldsBelow))) {
      this.#inherit(this.#before ?? this.draft, first);
    }
    if (!first || !this.#before) return;
    const plain = first.opens && (before.broken || before.isOver);
    if (before.begun && !(plain || interval.shows("tag", "heading", "closed"))) {
      this.#notices.add("new-game", first.line);
    }
  }

  *#nextGame() {
    this.draft.endRemark();
    if (this.draft.isBlank) this.draft.discard();
    else {
      yield this.draft.text();
      this.#before = this.draft;
    }
    this.draft = new Draft(this.#assumed, this.#notices);
  }

  /** @param {Item[]} items @param {boolean} gameFollows */
  *#heads(items, gameFollows) {
    const ends = blocks(items);
    for (const [at, item] of items.entries()) {
      if (ends.has(at) && this.#beginsAnother(items.slice(at, ends.get(at)))) {
        yield* this.#nextGame();
      }
      const { draft } = this;
      if (item.kind === "heading") {
        const isFirst = !(this.#before || draft.heading || item.name);
        if (isFirst && rulesOf(draft).length) this.#shared = rulesOf(draft);
        draft.addHeading(item);
      } else if (
        item.isHeader &&
        (gameFollows || item.odds >= LIKELY || item.name === "Position")
      ) {
        draft.addField(item);
      } else if (item.tellsResult && this.#isHeadline(item, items.slice(at + 1, at + 9))) {
        draft.claim(item, closes(item) && draft.header.hasTags);
      } else draft.note(item);
    }
    this.draft.endRemark();
  }

  /** Whether a result above the moves is the game's, and not talk or a puzzle's task. @param {Item} item @param {Item[]} following */
  #isHeadline(item, following) {
    const { header } = this.draft;
    if (closes(item) && header.hasTags) return true;
    if (following.some(({ kind, name }) => kind === "tag" || name === "Position")) return false;
    if (has("anew", item.row.text.slice(item.end, item.end + 40))) return false;
    const spoken = item.speaker && !sideNamed(item.speaker);
    return !(spoken || header.names.has("Position") || trimmed(item.text) === "1/2");
  }

  /** Whether this block of a head shows that the game before it had no moves. @param {Item[]} block */
  #beginsAnother(block) {
    const [{ draft }, { kind, name, gap }] = [this, block[0]];
    const { names, items } = draft.header;
    // A result above a second heading is another game's, such as a forfeit.
    const again = name ? draft.paired : draft.heading || draft.isBlank;
    if (kind === "heading" && again && draft.isDecided) return true;
    if (draft.isBlank) return false;
    if (draft.closed || (kind === "heading" && !name && draft.heading)) return true;
    const stated = block.filter(
      (x) =>
        x.hasValue && (x.name === "Position" ? x.odds >= LIKELY : x.isSure) && draft.header.has(x),
    );
    if (stated.some((item) => (names.get(item.name)?.odds ?? 0) >= item.odds)) return true;
    const result = fold(names.get("Result")?.text ?? "").trim();
    const spoilt = !isA("unfinished", result) && !claimsIn(result).some(isWhole);
    // In a double-spaced head, to part the tags would lose the game its start.
    const safe = items[1]?.gap === false || !(names.has("Rules") || names.has("Position"));
    return (spoilt || draft.broken) && safe && (gap || kind === "heading");
  }

  /** Give a game that names no rules or no start those that the text means it to have. @param {Draft} before @param {Item} first */
  #inherit(before, first) {
    const [{ draft }, earlier, shared] = [this, before.header, this.#shared.length > 0];
    const [{ header }, island] = [draft, first.letters[0]];
    const bare = !header.items.length;
    if ((shared || !earlier.start.rules.equals(this.#assumed)) && !rulesOf(draft).length) {
      const headed = before.heading !== "" || header.hasTags || header.names.has("First");
      this.#carry(shared ? this.#shared : rulesOf(before), "Rules", first, headed && !shared, bare);
    }
    const fitsUsual = island === draft.pawns().mover;
    if (header.stated("Position").length || String(earlier.start) === String(header.start)) return;
    const fitsEarlier = island === before.pawns(before.moves.length).mover;
    if (fitsEarlier && !(fitsUsual && (draft.heading || !bare))) {
      this.#carry(earlier.stated("Position"), "Position", first, fitsUsual, bare);
    }
  }

  /**
   * A tag is its own game's alone, as in PGN. A field may be meant for those below it too.
   * @param {Item[]} given @param {string} name @param {Item} first @param {boolean} doubtful @param {boolean} bare
   */
  #carry(given, name, { line }, doubtful, bare) {
    if (given[0]?.kind === "tag" && given !== this.#shared) {
      if (bare) this.#notices.add("rules-assumed", line, { rules: String(this.#assumed) });
    } else if (given.length && doubtful) {
      this.draft.fail(fault("same-or-new-start", line, { name, text: given[0].text }));
    } else for (const item of given) this.draft.header.add(item);
  }
}

/** @param {Draft} draft */
function rulesOf({ header }) {
  return header.stated("Rules").concat(header.stated("Option"));
}

/** Where each block of a head begins, and where it ends. @param {Item[]} items */
function blocks(items) {
  /** @type {number[]} */
  const starts = [];
  let waiting = true;
  for (const [at, item] of items.entries()) {
    waiting ||= item.gap || (at > 0 && endsBlock(items[at - 1], item));
    waiting ||= starts.length > 0 && beginsAlike(items, starts[starts.length - 1], at);
    if (item.isHeader && (waiting || item.kind === "heading" || item.name === "Position")) {
      starts.push(at);
      waiting = false;
    }
  }
  return new Map(starts.map((start, index) => [start, starts[index + 1] ?? items.length]));
}

/** Whether it is a score, or stands for one between tags, as `+/-` does. @param {Item} item @param {Item} following */
function endsBlock(item, following) {
  const isWords = item.kind === "remark" && item.line < following.line;
  return closes(item) || (isWords && following.kind === "tag");
}

/**
 * Whether the same two fields begin at both places, and the first with another value.
 * @param {Item[]} items @param {number} one @param {number} other
 */
function beginsAlike(items, one, other) {
  const alike = [0, 1].every((offset) => {
    const [a, b] = [items[one + offset], items[other + offset]];
    return a?.hasValue && b?.hasValue && a.name === b.name;
  });
  return other > one + 1 && alike && items[one].text !== items[other].text;
}
