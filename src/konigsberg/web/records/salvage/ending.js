/** Turns what is claimed of a game's end into results, once it is known who played which side. */

import { DRAW } from "../format.js";
import { fault } from "../problems.js";
import { claimsIn } from "./claims.js";
import { fieldNamed } from "./fields.js";
import { claimTold, leadOf, subjectIn } from "./telling.js";
import { fold, has, isA, residue, sideNamed, trimmed, without } from "./words.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./claims.js").Claim} Claim */

/** @param {Item} item */
function claimsOf({ kind, name, text: given }) {
  const text = trimmed(fold(given)) || given.trim();
  const claims = kind === "hint" ? [] : claimsIn(text);
  const isTold = kind === "hint" || (!claims.length && kind === "field" && name === "Result");
  const told = isTold && claimTold(text.slice(0, 400));
  return told ? [told] : claims;
}

export class Ending {
  #players;
  #turn;
  #sides;
  #over;
  /** @type {import("../tokens.js").Token[]} */
  #tokens = [];
  /** Among other words. They count where there is no other. @type {import("../tokens.js").Token[]} */
  #told = [];
  #reason = "";
  /** @type {Item | null} */
  #offer = null;
  #couldBeResult = false;
  /** What may give a result, and does not show which. @type {Item[]} */
  #doubts = [];

  /** @param {import("./players.js").Players} players @param {number} turn @param {readonly number[]} sides those still in @param {boolean} over whether the moves end the game; then only plain claims are held to them */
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
    const [claims, field] = [claimsOf(item), fieldNamed(item.name)];
    if (!claims.length && (field === "Winner" || field === "Loser" || sideNamed(text))) {
      claims.push({ says: field === "Loser" ? "loses" : "wins", subject: text });
    }
    const taken = claims.map((claim) => this.#claim(item, claim)).includes(true);
    const isTag = item.kind === "tag" && item.name === "Result";
    // The builder will refuse it.
    if (item.hasValue && !taken && (isTag || !(this.#over || claims.length))) this.#add(text, item);
    return taken;
  }

  /** The move, if the item says that one of three resigns or runs out of time. @param {Item} item */
  withdrawal(item) {
    for (const claim of item.isSure ? claimsOf(item) : []) {
      const side = claim.says === "loses" && claim.reason && this.#subject(item, claim);
      const word = claim.reason === "time" ? "time" : "resign";
      if (side) return this.#sides.includes(side) ? `${word}:${side}` : "";
    }
    if (this.#doubts.length) throw fault("who-left", item.line, { text: trimmed(item.text) });
    return "";
  }

  finish() {
    const tokens = this.#tokens.length || this.#over ? this.#tokens : this.#told;
    const results = tokens.map((token) => token.text).filter((text) => text !== "*");
    const offer = this.#couldBeResult ? this.#offer : null;
    const doubt = this.#doubts.find(({ kind }) => kind !== "hint" || !tokens.length) ?? offer;
    if (doubt && !results.length && !this.#over) {
      const cause = doubt.kind === "hint" ? "result-or-remark" : "who-won";
      const text = trimmed(doubt.text);
      throw fault(this.#doubts.includes(doubt) ? cause : "draw-or-offer", doubt.line, { text });
    }
    const fits = results.length && results.join().includes("/") === (this.#reason === "agreement");
    return tokens.map((token) => ({ ...token, name: fits ? this.#reason : "" }));
  }

  /** @param {string} text @param {Item} item */
  #add(text, { kind, line }, reason = "") {
    (kind === "hint" ? this.#told : this.#tokens).push({ kind: "result", text, line });
    this.#reason ||= reason;
    return true;
  }

  /** @param {Item} item @param {string} text */
  #answer(item, text) {
    if (!this.#offer || (item.speaker && item.speaker === this.#offer.speaker)) return false;
    const agrees = has(item.speaker ? "assent" : "accepts", text) && !has("dissent", text);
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
    if (says === "unclear" || isA("page-mark", item.row.text)) {
      this.#doubts.push(item);
      return false;
    }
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
      if (!this.#other(side)) this.#doubts.push(item);
    }
    const winner = says === "wins" ? side : this.#other(side);
    const result = sides.map((each) => Number(each === winner)).join("-");
    return winner > 0 && this.#add(result, item, reason);
  }

  /** The side that the claim is about, or 0 if it is a boast, an opinion or not known. @param {Item} item @param {Claim} claim */
  #subject(item, claim) {
    const [players, { speaker, hasValue }, { subject = "", reason }] = [this.#players, item, claim];
    const isOwn = speaker && (!subject || isA("me", subject));
    const side = isOwn ? 0 : players.sideOf(subject, !this.#over);
    if (side || this.#over) return side;
    const idle = isA("of-a-move", trimmed(item.text)) || has("no-report", leadOf(item));
    if (idle && !(subject || speaker || hasValue)) return 0;
    // After a result it only says why, as in `1-0 (resigned)`.
    const nameless = !(speaker || without("someone", subject ?? ""));
    if (nameless && claim.says === "loses" && this.#loser) return this.#loser;
    let party = subjectIn(hasValue ? subject : leadOf(item) + subject, players.names);
    if (party === "" && residue(subject, "courtesy") && !(speaker && reason)) {
      // It may be of nobody, as in `Capturing the other pawn wins`.
      if (!(hasValue || reason || has("past", item.text) || isA("short", subject))) return 0;
      party = null;
    }
    const found = party === null ? 0 : this.#sideMeant(item, claim, party);
    if (found === 0) this.#doubts.push(item);
    return found ?? 0;
  }

  /** 0 if it is not known, and null if the claim is idle. @param {Item} item @param {Claim} claim @param {string} party */
  #sideMeant(item, { says, reason }, party) {
    const [players, speaker] = [this.#players, item.hasValue ? "" : item.speaker];
    const [own, other] = [!party || isA("me", party), isA("you", party)];
    if (!party && sideNamed(speaker)) return players.sideOf(speaker);
    if (speaker && (own || other)) {
      if (own === (says === "wins")) return null;
      let side = players.sideOf(speaker, true);
      if (!side && players.seen.size === 1) side = this.#other([...players.seen.keys()][0]);
      return other ? this.#other(side) : side;
    }
    const leaves = own && reason && says === "loses" && item.kind !== "tag";
    return players.sideOf(party, true) || (leaves ? this.#loser || this.#turn : 0);
  }

  /** By the latest result, if there is one. */
  get #loser() {
    return this.#other((this.#tokens.at(-1)?.text ?? "").split("-").indexOf("1") + 1);
  }
}
