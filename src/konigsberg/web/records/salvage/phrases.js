/** Reads each row phrase by phrase: who speaks, what is claimed, and how sure each walk is. */

import { LIMITS, SEAT_TAGS } from "../format.js";
import { tooLarge } from "../problems.js";
import { claimStart, claimsIn } from "./claims.js";
import { isColumnHeadings, keyOf, placingIn, rulesIn } from "./fields.js";
import { DOUBTFUL, Item, KEPT, LIKELY, NOWHERE, SURE, UNLIKELY } from "./items.js";
import { Wording } from "./odds.js";
import { piecesOf } from "./pieces.js";
import { phrasesOf } from "./punctuation.js";
import { dropWhatIsDeclined, isDiagram, settingHinted, settingOdds } from "./settings.js";
import { authorIn, headsAMessage, labelStart } from "./speakers.js";
import { resultHinted } from "./telling.js";
import * as words from "./words.js";
import { has, isA, isName, matchAt, residue, sideNamed, trimmed, without } from "./words.js";

/** @typedef {import("./items.js").Row} Row */
/** @typedef {import("./pieces.js").Piece} Piece */
/** @typedef {import("./punctuation.js").Phrase} Phrase */

/** @type {Record<string, string>} */
const SETTINGS = { position: "Position", placing: "Position", rules: "Rules", option: "Option" };

/** @param {Row[]} rows @param {import("./walks.js").Boards} boards */
export function itemsOf(rows, boards) {
  let count = 0;
  const pieces = rows.map((row) => {
    const found = piecesOf(row, boards);
    count += found.length + 1;
    if (count > LIMITS["loose-items"]) throw tooLarge("loose-items", row.line);
    return found;
  });
  const headed = rows.some((row, at) => headsAMessage(row.text, pieces[at]));
  const [recurring, reader] = [repeated(rows.map((row) => row.text.trim())), new PhraseReader()];
  for (const [at, row] of rows.entries()) {
    const author = authorIn(row.text, pieces[at], headed, recurring.has(row.text.trim()));
    reader.read(row, pieces[at], author);
  }
  dropWhatIsDeclined(reader.items);
  return reader.items;
}

/** Those that stand more than once. @param {string[]} texts */
function repeated(texts) {
  const seen = new Set();
  return new Set(texts.filter((text) => seen.has(text) || !seen.add(text)));
}

/** Whether two walks stand side by side in it, as no two names do. @param {Phrase} phrase */
function hasMoves({ pieces }) {
  const walks = pieces.filter(({ form }) => form === "walk");
  return walks.some((walk, at) => at > 0 && walk.start - walks[at - 1].end === 1);
}

class PhraseReader {
  /** @type {Item[]} */
  items = [];
  #row = NOWHERE;
  #wording = new Wording(false, false);
  /** Of all who have spoken or been named so far. @type {Set<string>} */
  #names = new Set();
  /** The likely moves so far. @type {Set<string>} */
  #given = new Set();
  /** Named on a row of their own, above their message. */
  #author = "";
  #speaker = "";
  /** @type {number | null} */
  #number = null;
  #gap = false;
  #cited = false;
  #opens = false;

  /** @param {Row} row @param {Piece[]} pieces @param {string} author */
  read(row, pieces, author) {
    const first = this.items.length;
    this.#cited = has("cites", `${this.#row.text.slice(0, 200)}\n${row.text.slice(0, 200)}`);
    [this.#row, this.#gap] = [row, this.#gap || row.gap];
    if (author) {
      this.#introduce(author, 0, row.text.length);
      if (!row.quote) this.#author = author;
    } else if (!isColumnHeadings(row.text)) {
      this.#speaker = this.#author;
      this.#wording = new Wording(this.#wording.named, has("aside-label", this.#author));
      this.#readPhrases(pieces);
      const walks = this.items.slice(first).filter((item) => item.kind === "walk");
      if (walks.length && !row.quote) this.#author = "";
      // One who gives several moves at once is telling the game, and not playing it.
      const tellers = repeated(walks.filter((item) => item.isMove).map((item) => item.speaker));
      for (const item of walks) {
        if (tellers.has(item.speaker) && !sideNamed(item.speaker)) item.speaker = "";
      }
    }
  }

  /** @param {string} kind @param {{start: number, end: number}} span */
  #add(kind, { start, end }, name = "", text = "") {
    const row = this.#row;
    const line = row.line + words.countOf(row.text.slice(0, Math.min(start, 500)), "\n");
    const item = new Item(kind, text || row.text.slice(start, end), line, name);
    [item.start, item.end, item.speaker] = [start, end, this.#speaker];
    return this.#place(item);
  }

  /** @param {Item} item */
  #place(item) {
    [item.row, item.gap, this.#gap] = [this.#row, this.#gap, false];
    this.items.push(item);
    return item;
  }

  /** @param {string} name @param {number} start @param {number} end */
  #introduce(name, start, end) {
    const isNew = !this.#names.has(name) && !sideNamed(name);
    if (isNew && has("side", name)) {
      this.#speaker = ""; // It may be a title, such as `How Cube won:`.
      this.#hint(resultHinted(this.#row.text, { start, end }, false), { start, end });
    }
    this.#speaker = name;
    if (isNew) this.#add("remark", { start, end }, "skipped", name);
    this.#names.add(name);
  }

  /** @param {Piece[]} pieces */
  #readPhrases(pieces) {
    const [{ text, kept }, wording] = [this.#row, this.#wording];
    let taken = 0;
    for (const phrase of phrasesOf(text, pieces)) {
      const [opening, { start, closer }] = [!wording.latest && this.#number === null, phrase];
      phrase.end = labelStart(text, phrase, pieces, opening, this.#names);
      phrase.pieces = phrase.pieces.filter((piece) => piece.start < phrase.end);
      wording.aside = phrase.aside;
      if (phrase.pieces.length || without("spacing", text.slice(start, phrase.end))) {
        this.#readPhrase(phrase);
      }
      const name = trimmed(text.slice(phrase.end, closer.start));
      if (name) {
        wording.supposing ||= has("aside-label", name);
        this.#introduce(name, phrase.end, closer.start);
      }
      const count = words.countOf(text.slice(start, closer.end), KEPT);
      for (const item of kept.slice(taken, taken + count)) this.#place(item);
      taken += count;
      this.#readCloser(closer, text.slice(phrase.pieces.at(-1)?.end ?? start, closer.start));
    }
  }

  /** @param {Piece} piece @param {string} before */
  #readCloser(piece, before) {
    const { kind, start, name, value = "", valueEnd = 0 } = piece;
    const [text, wording] = [this.#row.text.slice(start, piece.end), this.#wording];
    if (kind === "number") {
      this.#number = words.numberIn(text);
      this.#opens = this.#number === 1 && !text.includes("..");
      wording.supposing ||= !wording.aside && has("leads-into", before.slice(-40));
    }
    if (["number", "heading", "open", "close", "star"].includes(kind)) {
      const item = this.#add(kind === "star" ? "result" : kind, piece);
      if (kind === "close" && residue(before)) item.odds = DOUBTFUL;
    } else if (kind === "side") {
      this.#speaker = keyOf(text);
      if (!value) return;
      this.#names.add(value);
      this.#add("field", { start, end: valueEnd }, name, value);
    } else if (kind === "field") {
      this.#speaker = "";
      this.#wording.supposing &&= piece.name !== "Result";
      const later = name === "Position" && isDiagram(before, this.#given.size > 0);
      const other = ["Result", "Winner", "Rules"].includes(name ?? "") && has("other-game", before);
      const given = name === "Rules" ? rulesIn(value) : value;
      this.#add(later || other ? "remark" : kind, piece, name, given);
    } else if (kind === "name") {
      this.#speaker = "";
    } else if (kind === "colon") {
      wording.mentioned ||= has("other-game", before);
    } else if (kind === "stop" || kind === "mark") {
      wording.supposing = wording.mentioned = false;
    }
  }

  /** @param {Phrase} phrase */
  #readPhrase(phrase) {
    const [{ text }, wording, { closer }] = [this.#row, this.#wording, phrase];
    const whole = text.slice(phrase.start, phrase.end);
    if (whole.length < 60 && this.#readPlayers(whole, phrase)) return;
    if (!phrase.pieces.length && matchAt("contrast", whole)) {
      wording.supposing = wording.mentioned = false;
    }
    const pieces = this.#isSomebody(phrase) && claimsIn(whole).length ? [] : phrase.pieces;
    const goesOn = closer.kind === "comma" || closer.kind === "aside";
    const following = goesOn ? text.slice(closer.end, closer.end + 40) : "";
    // Between any two pieces stand words, and then perhaps the statement of a result.
    const spans = [phrase.start, ...pieces.map((piece) => piece.end)].map((start, at) => {
      const end = pieces[at]?.start ?? phrase.end;
      const cut = start + claimStart(text.slice(start, end), end === phrase.end, following);
      return { start, cut, end, said: text.slice(start, cut) };
    });
    const all = spans.map((span) => span.said);
    const [wordy, around] = [all.some((said) => residue(said)), all.join("\n").slice(0, 1000)];
    const hedged = wordy && has("hedge", around);
    const [last, sure] = [pieces.findLast(({ kind }) => kind === "walk"), has("corrects", whole)];
    const signs = text.slice(phrase.end, Math.min(closer.end, phrase.end + 9));
    const asked = closer.kind === "mark" && signs.includes("?");
    if (sure || has(this.#speaker ? "may-correct" : "apology", whole)) {
      this.#add("correction", phrase).odds = sure ? SURE : LIKELY;
    }
    for (const [at, { start, cut, end, said }] of spans.entries()) {
      const isRemark = (wordy || !pieces.length) && without("spacing", said);
      if (isRemark) this.#add("remark", { start, end: cut });
      wording.supposing ||= wordy && has("supposes", said);
      if (cut < end) {
        const kind = wording.supposing || wording.mentioned ? "remark" : "result";
        this.#add(kind, { start: cut, end }).odds = asked ? DOUBTFUL : SURE;
      }
      if (at === pieces.length) break;
      const [piece, before, after] = [pieces[at], said.slice(-200), all[at + 1].slice(0, 200)];
      if (piece.kind === "mark") this.#add("mark", piece);
      else if (wordy && has("denial", before)) this.#add("remark", piece);
      else if (piece.kind === "walk") this.#readWalk(piece, before, after, hedged, piece === last);
      else this.#readSetting(piece, `${before}\n${after}`, asked);
    }
    if (wordy && !(last || phrase.aside)) this.#number = null;
    if ((!wordy && last?.form === "walk") || wording.supposing || has("qualifies", following))
      return;
    const named = pieces.some(({ kind }) => kind in SETTINGS);
    if (!named && (!asked || has("asks-rules", whole))) {
      this.#hint(settingHinted(text, phrase), phrase);
    }
    if (spans.every(({ cut, end }) => cut === end)) {
      this.#hint(resultHinted(text, phrase, wording.mentioned), phrase, asked);
    }
  }

  /** @param {string} name @param {{start: number, end: number}} span */
  #hint(name, span, asked = false) {
    if (name) this.#add("hint", span, name).odds = asked ? DOUBTFUL : SURE;
  }

  /** Whether its one word of islands is a name, as in `Ed resigns`. @param {Phrase} phrase */
  #isSomebody(phrase) {
    if (phrase.pieces.length !== 1 || this.#number !== null) return false;
    const [{ start, end, form }, { text }] = [phrase.pieces[0], this.#row];
    if (residue(text.slice(phrase.start, start), "courtesy")) return false;
    const word = text.slice(start, end);
    const looks = form === "letter" || (form !== "walk" && isA("everyday", word));
    return this.#names.has(word) || (looks && word !== word.toLowerCase());
  }

  /** Note who plays which side. True where that is all that the phrase is for. @param {string} text @param {Phrase} phrase */
  #readPlayers(text, phrase) {
    if (phrase.pieces.some((piece) => piece.kind !== "walk")) return false;
    const versus = hasMoves(phrase)
      ? null
      : (matchAt("versus", text) ?? matchAt("han-versus", text));
    if (versus) this.#add("heading", phrase, "versus");
    for (const [at, side] of SEAT_TAGS.slice(0, 2).entries()) {
      const name = matchAt(at ? "plays-second" : "plays-first", text)?.[1];
      if (versus) this.#add("player", phrase, side, versus[at + 1]).odds = DOUBTFUL;
      else if (name && !phrase.pieces.length) {
        if (isA("me", name)) this.#add("player", phrase, side, this.#speaker || name);
        else if (isName(name) || isA("pronoun", name) || this.#names.has(name))
          this.#add("player", phrase, side, name);
      }
    }
    const [side, before] = [sideNamed(text.trim()), this.items.at(-1)];
    if (side && phrase.aside && before?.isMove) before.speaker = text.trim();
    else if (side && phrase.aside && (before?.kind === "remark" || before?.kind === "walk")) {
      this.#add("player", phrase, SEAT_TAGS[side - 1], before.text.trim().split(" ").pop());
    }
    return versus !== null;
  }

  /** @param {Piece} piece @param {string} around @param {boolean} asked */
  #readSetting(piece, around, asked) {
    const [name, text] = [SETTINGS[piece.kind], this.#row.text.slice(piece.start, piece.end)];
    const [{ supposing }, underWay] = [this.#wording, this.#given.size > 0];
    const odds = settingOdds(this.#row.text, piece, around, underWay);
    if (odds === UNLIKELY || supposing) {
      this.#add("remark", piece);
      if (piece.kind === "position" && !(underWay || supposing)) this.#hint(name, piece);
      return;
    }
    const value = piece.kind === "placing" ? placingIn(text) : text;
    const item = this.#add("field", piece, name, name === "Position" ? value : rulesIn(text));
    item.odds = asked ? DOUBTFUL : odds;
  }

  /** @param {Piece} piece @param {string} before @param {string} after @param {boolean} hedged @param {boolean} last */
  #readWalk(piece, before, after, hedged, last) {
    const item = this.#add("walk", piece, piece.form);
    [item.letters, item.breaks, item.cited] = [piece.value ?? "", piece.breaks ?? [], this.#cited];
    const name = trimmed(without("filler", before, " "));
    const known = this.#names.has(name) || (isName(name) && !words.isAscii(name));
    const actor = known ? "known" : isName(name) ? "likely" : "";
    item.speaker = words.search("side", before)?.[0] ?? (actor ? name : item.speaker);
    if (actor || !residue(before)) {
      [item.number, item.opens] = [this.#number, this.#opens && this.#number !== null];
    }
    this.#wording.rate(item, before, after, hedged && last, actor);
    this.#wording.mentioned &&= !this.#given.has(item.letters);
    if (item.isMove) this.#given.add(item.letters);
    if (item.name !== "walk" && item.number === null) return;
    this.#number = null;
    if (sideNamed(this.#speaker) && !last) this.#speaker = "";
  }
}
