/** What a change of rules gains and costs. Nothing is said of a measure until all its answers are in. */

import { differClearly, GAMES_WANTED } from "./samples.js";

/** @typedef {import("./inquiry.js").Inquiry} Inquiry */
/**
 * @typedef {object} Finding
 * @property {"moves" | "supplies" | "starts" | "draws" | "lead" | "skill" | "length"} measure
 * @property {"gain" | "cost" | "neutral"} tone
 * @property {number[]} figures before and after: counts if exact, means if sampled
 * @property {number[]} totals what each was counted among
 * @property {boolean} exact
 */

/**
 * How the result with best play changes; null while either is unknown.
 * @param {Inquiry} before @param {Inquiry} after
 */
export function balanceOf(before, after) {
  if (before.plain.equals(after.plain)) return "same";
  const [was, is] = [before.sign(), after.sign()];
  if (!was || !is) return null;
  if (was === "=") return is === "=" ? "kept" : "lost";
  if (is === "=") return "gained";
  return was === is ? "lacking" : "turned";
}

/** The measures that differ, exact ones first. @param {Inquiry} before @param {Inquiry} after @returns {Finding[]} */
export function findingsOf(before, after) {
  const pair = [before, after];
  return [...(before.exact && after.exact ? exactFindings(pair) : []), ...sampledFindings(pair)];
}

/** @param {Inquiry[]} pair @returns {Finding[]} */
function exactFindings(pair) {
  return /** @type {const} */ (["moves", "supplies", "starts"]).flatMap((measure) => {
    const tallies = pair.map((each) => each.tally(measure));
    if (tallies.some(({ open }) => open)) return [];
    const totals = tallies.map(({ total }) => total);
    const moves = measure === "moves";
    const figures = moves ? pair.map((each) => each.holding) : tallies.map((tally) => tally["="]);
    // A player chooses among moves, so their number counts. Tables of two sizes compare by share.
    const rise = moves ? figures[1] - figures[0] : figures[1] * totals[0] - figures[0] * totals[1];
    // More ways to force a win are no gain.
    const judged = !moves || pair.every((each) => each.sign() === "=");
    return rise ? [{ measure, tone: toneOf(judged ? rise : 0), figures, totals, exact: true }] : [];
  });
}

/** Higher is better. @type {Record<keyof Inquiry["measures"], (mean: number) => number>} */
const MERITS = {
  draws: (share) => -share,
  lead: (score) => -Math.abs(score - 0.5),
  skill: (score) => score,
  length: () => 0,
};

/** @param {Inquiry[]} pair @returns {Finding[]} */
function sampledFindings(pair) {
  const totals = [GAMES_WANTED, GAMES_WANTED];
  // A large board has other players, so a gap may be theirs and not the rules'.
  const alike = pair[0].rules.board.large === pair[1].rules.board.large;
  const measures = pair.map((each) => each.measures);
  return /** @type {(keyof typeof MERITS)[]} */ (Object.keys(MERITS)).flatMap((measure) => {
    const [was, is] = measures.map((each) => each[measure]);
    if (was?.count !== totals[0] || is?.count !== totals[1] || !differClearly(was, is)) return [];
    const [before, after] = [was, is].map((it) => ({ ...it, mean: MERITS[measure](it.mean) }));
    const tone = toneOf(alike && differClearly(before, after) ? after.mean - before.mean : 0);
    return [{ measure, tone, figures: [was.mean, is.mean], totals, exact: false }];
  });
}

/** @param {number} rise @returns {Finding["tone"]} */
function toneOf(rise) {
  if (!rise) return "neutral";
  return rise > 0 ? "gain" : "cost";
}
