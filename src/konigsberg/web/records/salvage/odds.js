/** Rates a walk as a move by the words round it. */

import { DOUBTFUL, LIKELY, SURE, UNLIKELY } from "./items.js";
import { has, isA, residue, without } from "./words.js";

/** @typedef {import("./items.js").Item} Item */

/** What a row has shown so far. */
export class Wording {
  /** Whether the sentence's latest walk may not be a move. */
  mentioned = false;
  aside = false;
  /** Whether the row has had a likely move. */
  playing = false;
  numbered = false;
  /** @type {Item | null} */
  latest = null;

  /**
   * @param {boolean} named whether the latest walk, on any row, stood after a name
   * @param {boolean} supposing whether the sentence has had an "if"
   */
  constructor(named, supposing) {
    this.named = named;
    this.supposing = supposing;
  }

  /**
   * @param {Item} item @param {string} before @param {string} after
   * @param {boolean} hedged tells of the phrase
   * @param {string} actor `known` or `likely` if `before` is a name
   */
  rate(item, before, after, hedged, actor) {
    const end = this.latest?.end;
    const between = end ? item.row.text.slice(end, Math.min(item.start, end + 9)) : "-";
    item.leads = !this.latest;
    const compared = between.includes(",") && has("compared", after);
    item.follows = between.length < 9 && !(without("between-moves", between) || compared);
    item.joined = isA("joins-round", between);
    item.odds = this.#odds(item, before, after, hedged, actor);
    const regret = item.odds === UNLIKELY && has("regret", before + after);
    item.supposed = this.supposing || this.aside || regret;
    if (item.name !== "walk" && item.name !== "scattered") return;
    [this.named, this.latest] = [actor !== "", item];
    this.playing ||= item.odds >= LIKELY;
    this.numbered ||= item.number !== null;
    this.mentioned = item.odds < LIKELY && !this.aside;
  }

  /** @param {Item} item @param {string} before @param {string} after @param {boolean} hedged @param {string} actor @returns {number} */
  #odds(item, before, after, hedged, actor) {
    const lead = residue(before) && actor !== "known" ? before : "";
    const [trail, numbered] = [residue(after) ? after : "", item.number !== null];
    const around = `${before}\n${after}`;
    const narrated = (lead || trail || this.supposing) && has("was-played", around);
    const imagined = this.supposing && !has("therefore", before);
    if (narrated && !(imagined || has("not-played", around))) {
      return this.aside || has("about", trail) ? DOUBTFUL : LIKELY;
    }
    if (this.aside || has("hedge", lead)) return UNLIKELY;
    if (this.supposing) {
      // In a row of moves, the game may go on after what is supposed.
      if (!(this.playing && (numbered || this.mentioned))) return UNLIKELY;
      return numbered && this.mentioned ? LIKELY : DOUBTFUL;
    }
    if (item.follows && this.latest && this.latest.odds < LIKELY) {
      return this.playing ? DOUBTFUL : this.latest.odds;
    }
    if (item.name === "scattered") return hedged ? UNLIKELY : DOUBTFUL;
    const about = has("about", trail);
    if (!(lead || trail) || (item.follows && !about)) return SURE;
    if (numbered || item.follows) return LIKELY;
    const standsApart = !(lead || about) && after.startsWith(" ");
    if (standsApart && item.speaker && !has("supposes", after)) return LIKELY;
    if (hedged && !standsApart) return UNLIKELY;
    if (hedged || about || has("doubt", `${lead} ${trail}`)) return DOUBTFUL;
    const inManner = (this.numbered && lead.endsWith(" ")) || (this.named && actor);
    return !lead || inManner || has("ends-in-verb", lead) ? LIKELY : DOUBTFUL;
  }
}
