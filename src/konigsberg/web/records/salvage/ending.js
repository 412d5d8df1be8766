/** Turns what is claimed of a game's end into results, once it is known who played which side. */

import { RESULTS } from "../format.js";
import { fault } from "../problems.js";
import { claimsIn } from "./claims.js";
import { fieldNamed } from "./fields.js";
import { findAll, fold, has, isA, isName, sideNamed, trimmed } from "./words.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./claims.js").Claim} Claim */

const DRAW = RESULTS[2];

/** A player may go by their whole name or by its first word. @param {string} name */
function forms(name) {
  const whole = fold(name).toLowerCase();
  return [whole, whole.split("(")[0].trim(), whole.split(" ")[0]];
}

/** Who plays which side: by the tags, by who made the moves, or failing those by a title. */
export class Players {
  /** @type {Map<number, string>} */
  named = new Map();
  /** @type {Map<number, string>} */
  seen = new Map();
  /** @type {Map<number, string>} */
  listed = new Map();

  /** @param {Item} field */
  note({ name, text, isSure }) {
    const side = sideNamed(name) || ["White", "Black"].indexOf(name) + 1;
    const table = isSure ? this.named : this.listed;
    if (side && !table.has(side)) table.set(side, text.trim());
  }

  /** 1 or 2, or 0 if that is not known. @param {string} name @returns {number} */
  sideOf(name, guess = false) {
    if (!name || sideNamed(name)) return sideNamed(name);
    for (const table of [this.named, this.seen, ...(guess ? [this.listed] : [])]) {
      const sides = [...table].filter(([, each]) => forms(each).includes(name.toLowerCase()));
      if (sides.length) return sides.length === 1 ? sides[0][0] : 0;
    }
    if (!guess) return 0;
    return isA("usually-first", name) ? 1 : isA("usually-second", name) ? 2 : 0;
  }

  get #haveBothMoved() {
    return new Set(this.seen.values()).size > 1;
  }

  /** One who has made every move so far may be telling the game, and is never out of turn. @param {string} name @param {number} turn */
  isOutOfTurn(name, turn) {
    const known = sideNamed(name) || [...this.named.values()].includes(name) || this.#haveBothMoved;
    return Boolean(known) && this.sideOf(name) === 3 - turn;
  }

  /** @param {string} name */
  isOnlooker(name) {
    return name !== "" && this.#haveBothMoved && !this.sideOf(name);
  }
}

export class Ending {
  #players;
  #turn;
  #over;
  /** @type {import("../tokens.js").Token[]} */
  #tokens = [];
  #reason = "";
  /** @type {Item | null} */
  #offer = null;
  #couldBeResult = false;
  /** @type {Item | null} */
  #unknown = null;

  /** @param {Players} players @param {number} turn @param {boolean} over whether the moves end the game; then only plain claims are held to them */
  constructor(players, turn, over) {
    this.#players = players;
    this.#turn = turn;
    this.#over = over;
  }

  /** Whether the item was a claim or the answer to an offer. If not, it is a remark. @param {Item} item */
  take(item) {
    const text = trimmed(fold(item.text)) || item.text.trim();
    if (item.kind === "remark") return this.#answer(item, text);
    if (item.hasValue && isA("unfinished", text)) return true;
    const [claims, field] = [claimsIn(text), fieldNamed(item.name)];
    if (!claims.length && (field === "Winner" || field === "Loser")) {
      claims.push({ says: field === "Winner" ? "wins" : "loses", subject: text });
    }
    const taken = claims.map((claim) => this.#claim(item, claim)).includes(true);
    const isTag = item.kind === "tag" && item.name === "Result";
    // The builder will refuse it.
    if (item.hasValue && !taken && (isTag || !(this.#over || claims.length))) this.#add(text, item);
    return taken;
  }

  finish() {
    const results = this.#tokens.map((token) => token.text).filter((text) => text !== "*");
    const offer = this.#couldBeResult ? this.#offer : null;
    const doubt = results.length || this.#over ? null : (this.#unknown ?? offer);
    if (doubt) {
      const cause = doubt === this.#unknown ? "who-won" : "draw-or-offer";
      throw fault(cause, doubt.line, { text: trimmed(doubt.text) });
    }
    const fits = results.length && results.includes(DRAW) === (this.#reason === "agreement");
    return this.#tokens.map((token) => ({ ...token, name: fits ? this.#reason : "" }));
  }

  /** @param {string} text @param {Item} item */
  #add(text, { line }, reason = "") {
    this.#tokens.push({ kind: "result", text, line });
    this.#reason ||= reason;
    return true;
  }

  /** @param {Item} item @param {string} text */
  #answer(item, text) {
    if (!this.#offer || ["", this.#offer.speaker].includes(item.speaker)) return false;
    const agrees = has("assent", text);
    if (agrees || has("dissent", text)) this.#offer = null;
    return agrees && this.#add(DRAW, item, "agreement");
  }

  /** @param {Item} item @param {Claim} claim */
  #claim(item, claim) {
    const { says, reason = "" } = claim;
    const [asked, spoken] = [!item.isSure, item.speaker && !item.hasValue];
    if (says === "offer" || (says === "draw" && (asked || spoken))) {
      if (this.#over) return false;
      const agrees = this.#offer && this.#offer.speaker !== item.speaker && !asked;
      if (agrees) return this.#add(DRAW, item, "agreement");
      [this.#offer, this.#couldBeResult] = [item, says === "draw" && !asked];
      return false;
    }
    if (asked || (spoken && says === "0-0")) return false;
    if (!says) {
      this.#reason ||= reason;
      return this.#tokens.length > 0;
    }
    if (says !== "wins" && says !== "loses") {
      return this.#add(says === "draw" ? DRAW : says, item, reason);
    }
    const side = this.#subject(item, claim);
    return side > 0 && this.#add(RESULTS[says === "wins" ? side - 1 : 2 - side], item, reason);
  }

  /** The side that the claim is about, or 0 if it is a boast, an opinion or not known. @param {Item} item @param {Claim} claim */
  #subject(item, { says, subject = "", reason }) {
    const [players, { speaker, hasValue }] = [this.#players, item];
    const [own, other] = [!subject || isA("me", subject), isA("you", subject)];
    let side = own && speaker ? 0 : players.sideOf(subject, !this.#over);
    if (side || this.#over) return side;
    if (!subject && sideNamed(speaker)) return sideNamed(speaker);
    if (speaker && (own || other) && !hasValue) {
      if (own === (says === "wins")) return 0;
      side = players.sideOf(speaker, true);
      if (!side && players.seen.size === 1) side = players.seen.has(1) ? 2 : 1;
      if (side && other) side = 3 - side;
    } else if (own && reason && says === "loses" && item.kind !== "tag") {
      // After a result it only says why, as in `1-0 (resigned)`.
      const won = RESULTS.slice(0, 2).indexOf(this.#tokens.at(-1)?.text ?? "");
      if (won >= 0) return 2 - won;
      // Whoever is to move, unless the sentence may be about the other side.
      const before = item.row.text.slice(Math.max(0, item.start - 40), item.start);
      const named = findAll("side", before).pop();
      side = named && sideNamed(named) !== this.#turn ? 0 : this.#turn;
    } else if (!(hasValue || reason || isName(subject) || isA("somebody", subject))) return 0;
    if (!side) this.#unknown ??= item;
    return side;
  }
}
