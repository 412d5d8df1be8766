/** Turns what is claimed of a game's end into results, once it is known who played which side. */

import { DRAW } from "../format.js";
import { fault } from "../problems.js";
import { claimsIn } from "./claims.js";
import { fieldNamed } from "./fields.js";
import { findAll, fold, has, isA, isName, sideNamed, trimmed } from "./words.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./claims.js").Claim} Claim */

/** A player may go by their whole name or by its first word. @param {string} name */
function forms(name) {
  const whole = fold(name).toLowerCase();
  return [whole, whole.split("(")[0].trim(), whole.split(" ")[0]];
}

/** Who plays which pawn: by the tags, by who made the moves, or failing those by a title. */
export class Players {
  /** @type {Map<number, string>} */
  named = new Map();
  /** @type {Map<number, string>} */
  seen = new Map();
  /** @type {Map<number, string>} */
  listed = new Map();

  #header;

  /** @param {import("./header.js").Header} header */
  constructor(header) {
    this.#header = header;
  }

  get lineup() {
    return this.#header.start.rules.lineup;
  }

  /** @param {Item} field */
  note({ name, text, isSure }) {
    const side = sideNamed(name) || ["White", "Black"].indexOf(name) + 1;
    const table = isSure ? this.named : this.listed;
    if (side && !table.has(side)) table.set(side, text.trim());
  }

  /** 0 if it is not known. @param {string} name @returns {number} */
  sideOf(name, guess = false) {
    if (!name || sideNamed(name)) return this.#side(sideNamed(name));
    for (const table of [this.named, this.seen, ...(guess ? [this.listed] : [])]) {
      const seats = [...table].filter(([, each]) => forms(each).includes(name.toLowerCase()));
      const sides = [...new Set(seats.map(([pawn]) => this.#side(pawn)))];
      if (sides.length) return sides.length === 1 ? sides[0] : 0;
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
    return Boolean(known) && ![0, turn].includes(this.sideOf(name));
  }

  /** @param {string} name */
  isOnlooker(name) {
    const allSeen = this.seen.size === this.lineup.pawns.length && this.#haveBothMoved;
    return name !== "" && allSeen && !this.sideOf(name);
  }

  /** @param {number} pawn */
  #side(pawn) {
    return this.lineup.pawns.includes(pawn) ? this.lineup.sideOf(pawn) : 0;
  }
}

export class Ending {
  #players;
  #turn;
  #sides;
  #over;
  /** @type {import("../tokens.js").Token[]} */
  #tokens = [];
  #reason = "";
  /** @type {Item | null} */
  #offer = null;
  #couldBeResult = false;
  /** @type {Item | null} */
  #unknown = null;

  /** @param {Players} players @param {number} turn @param {readonly number[]} sides those still in @param {boolean} over whether the moves end the game; then only plain claims are held to them */
  constructor(players, turn, sides, over) {
    this.#players = players;
    this.#turn = turn;
    this.#sides = sides;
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

  /** The move, if the item says that one of three resigns or runs out of time. @param {Item} item */
  withdrawal(item) {
    for (const claim of item.isSure ? claimsIn(trimmed(fold(item.text))) : []) {
      const side = claim.says === "loses" && claim.reason && this.#subject(item, claim);
      const word = claim.reason === "time" ? "time" : "resign";
      if (side) return this.#sides.includes(side) ? `${word}:${side}` : "";
    }
    if (this.#unknown) throw fault("who-left", item.line, { text: trimmed(item.text) });
    return "";
  }

  finish() {
    const results = this.#tokens.map((token) => token.text).filter((text) => text !== "*");
    const offer = this.#couldBeResult ? this.#offer : null;
    const doubt = results.length || this.#over ? null : (this.#unknown ?? offer);
    if (doubt) {
      const cause = doubt === this.#unknown ? "who-won" : "draw-or-offer";
      throw fault(cause, doubt.line, { text: trimmed(doubt.text) });
    }
    const fits = results.length && results.join().includes("/") === (this.#reason === "agreement");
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
    if (!agrees && has("dissent", text)) this.#offer = null;
    return agrees && this.#agree(item);
  }

  /** Of three, a second voice is not enough. @param {Item} item */
  #agree(item) {
    this.#couldBeResult = true;
    if (this.#sides.length > 2) return false;
    this.#offer = null;
    return this.#add(DRAW, item, "agreement");
  }

  /** The one side that is in beside this one, or 0. @param {number} side */
  #other(side) {
    const others = this.#sides.filter((each) => each !== side);
    return side && others.length === 1 ? others[0] : 0;
  }

  /** @param {Item} item @param {Claim} claim */
  #claim(item, claim) {
    const { says, reason = "" } = claim;
    const [asked, spoken] = [!item.isSure, item.speaker && !item.hasValue];
    if (says === "offer" || (says === "draw" && (asked || spoken))) {
      if (this.#over) return false;
      const agrees = this.#offer && this.#offer.speaker !== item.speaker && !asked;
      if (agrees) return this.#agree(item);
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
    const [side, { sides }] = [this.#subject(item, claim), this.#players.lineup];
    if (side && sides.length > 2 && says === "loses") {
      if (this.#over || !this.#sides.includes(side)) return false; // It is true of two of the three.
      if (!this.#other(side)) this.#unknown = item;
    }
    const winner = says === "wins" ? side : this.#other(side);
    const result = sides.map((each) => Number(each === winner)).join("-");
    return winner > 0 && this.#add(result, item, reason);
  }

  /** The side that the claim is about, or 0 if it is a boast, an opinion or not known. @param {Item} item @param {Claim} claim */
  #subject(item, { says, subject = "", reason }) {
    const [players, { speaker, hasValue }] = [this.#players, item];
    const [own, other] = [!subject || isA("me", subject), isA("you", subject)];
    let side = own && speaker ? 0 : players.sideOf(subject, !this.#over);
    if (side || this.#over) return side;
    if (!subject && sideNamed(speaker)) return players.sideOf(speaker);
    if (speaker && (own || other) && !hasValue) {
      if (own === (says === "wins")) return 0;
      side = players.sideOf(speaker, true);
      if (!side && players.seen.size === 1) side = this.#other([...players.seen.keys()][0]);
      if (other) side = this.#other(side);
    } else if (own && reason && says === "loses" && item.kind !== "tag") {
      // After a result it only says why, as in `1-0 (resigned)`.
      const won = (this.#tokens.at(-1)?.text ?? "").split("-").indexOf("1");
      if (won >= 0) return this.#other(won + 1);
      // Whoever is to move, unless the sentence may be about the other side.
      const before = item.row.text.slice(Math.max(0, item.start - 40), item.start);
      const named = findAll("side", before).pop();
      side = named && players.sideOf(named) !== this.#turn ? 0 : this.#turn;
    } else if (!(hasValue || reason || isName(subject) || isA("somebody", subject))) return 0;
    if (!side) this.#unknown ??= item;
    return side;
  }
}
