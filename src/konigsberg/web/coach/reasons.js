/**
 * Why a move is a mistake, as a claim that can be checked. A claim counts only if it tells the
 * move from the better one. docs/internals/coach.md lists the kinds, and the test that each must pass.
 */

import { exits } from "../course/sights.js";
import { OPPOSITE } from "../engine/index.js";
import { isAbort, pause, throwIfAborted } from "../lib/abort.js";
import { Position, reversed, stepsOf } from "../rules/index.js";
import { after, bestMove, repeatedIn, timeLimit } from "../study/analysis/analysis.js";
import { endOf, FEATS, FORCING, fallBy, featOf, SUBTLE } from "./feats.js";

/**
 * @typedef {import("../engine/index.js").Engine} Engine
 * @typedef {import("../engine/index.js").Value} Value
 * @typedef {import("../rules/index.js").Game} Game
 * @typedef {import("./feats.js").Feat} Feat
 * @typedef {import("./feats.js").FeatKind} FeatKind
 * @typedef {"reach" | "turned" | "followed" | "deadEnd" | "net" | "opened" | "fall"} Danger
 * @typedef {"repeats" | "allowsRepetition" | "missedRepetition"} Repetition
 *
 * @typedef {Omit<Feat, "kind"> & {kind: FeatKind | Danger | Repetition, about: "reply" | "better" | "history", fall?: import("../board/passage.js").Fall}} Reason
 * Its walk is the winning reply that the move allows, or else the better move.
 *
 * @typedef {object} Explanation Values are the mover's, and exact for the game.
 * @property {string} move
 * @property {Value} before
 * @property {Value} after
 * @property {string | null} best Null where no move is better.
 * @property {Reason | null} reason
 * @property {boolean} settled False if time ran out, so that a reason may yet exist.
 * @property {boolean} [partial] Few kinds of reason were sought, since most assume two pawns.
 */

const STRONG = FEATS.filter((kind) => !FORCING.includes(kind) && !SUBTLE.includes(kind));
// The page gets its turn this often while the rules go through hundreds of moves.
const MOVES_AT_A_TIME = 64;
// A move, a reply that leaves no shelter, a move and the capture.
const NET_PLIES = 4;

/**
 * @param {Engine} engine @param {Game} game @param {string} move
 * @param {{best?: string, seconds?: number, signal?: AbortSignal}} [options] `seconds` limits the search for a reason
 * @returns {Promise<Explanation>}
 */
export async function explain(engine, game, move, { best, seconds = Infinity, signal } = {}) {
  const value = OPPOSITE[await engine.value(after(game, move), { signal })];
  const before = await engine.value(game, { signal });
  const better = before === value ? null : (best ?? (await bestMove(engine, game, { signal })));
  const verdict = { move, before, after: value, best: better };
  const budget = timeLimit(seconds, signal);
  try {
    const reason = await new Inquiry(engine, game, verdict, budget.signal).reason();
    return {
      ...verdict,
      reason,
      settled: true,
      ...(game.rules.players !== "2" && { partial: true }),
    };
  } catch (error) {
    if (signal?.aborted || !isAbort(error)) throw error;
    return { ...verdict, reason: null, settled: false };
  } finally {
    budget.abort();
  }
}

/**
 * Why the move allows a capture, if it does. A bridge is blamed only if every capture needs it.
 * @param {Position} position @param {string} move
 * @returns {Reason | null}
 */
export function captureAfter(position, move) {
  const reached = position.after(move);
  const own = position.rules.lineup.pawnsOf(position.turn).map((pawn) => reached.pawn(pawn));
  const routes = reached
    .captures()
    .filter((walk) => position.rules.players === "2" || own.includes(endOf(walk)));
  if (!routes.length) return null;
  if (position.rules.players !== "2")
    return { about: "reply", kind: "fall", walk: routes[0], fall: fallBy(reached, routes[0]) };
  const needed = stepsOf(routes[0]).filter((arrow) => routes.every((way) => way.includes(arrow)));
  const turned = needed.filter((arrow) => move.includes(reversed(arrow)));
  const followed = needed.filter((arrow) => move.includes(arrow));
  const found = { about: /** @type {const} */ ("reply"), walk: routes[0] };
  if (turned.length) return { ...found, kind: "turned", bridges: turned.slice(0, 1) };
  if (followed.length) return { ...found, kind: "followed", bridges: followed.slice(-1) };
  return { ...found, kind: "reach" };
}

/** The search for one move's reason. */
class Inquiry {
  /** @type {Map<Game, Promise<string[]>>} */
  #safeMoves = new Map();

  /** @param {Engine} engine @param {Game} game @param {Omit<Explanation, "reason" | "settled">} verdict @param {AbortSignal} signal */
  constructor(engine, game, verdict, signal) {
    this.engine = engine;
    this.game = game;
    this.verdict = verdict;
    this.asking = { signal };
    this.played = after(game, verdict.move);
    this.bettered = verdict.best ? after(game, verdict.best) : null;
  }

  /** The plainest that is true. @returns {Promise<Reason | null>} */
  async reason() {
    if (this.game.rules.players !== "2") return (await this.#repetition()) ?? (await this.#fall());
    return (
      (await this.#missed(["capture"])) ??
      (await this.#repetition()) ??
      (await this.#forced()) ??
      (await this.#missed(FORCING)) ??
      (await this.#allowed(STRONG)) ??
      (await this.#net()) ??
      (await this.#missed(STRONG)) ??
      (await this.#allowed(SUBTLE)) ??
      (await this.#missed(SUBTLE)) ??
      (await this.#opened())
    );
  }

  /** Where the game's history, and not the position, makes the difference. @returns {Promise<Reason | null>} */
  async #repetition() {
    const { engine, played, bettered, verdict, asking } = this;
    if (!bettered || !verdict.best) return null;
    const found = { about: /** @type {const} */ ("history"), walk: verdict.best };
    if (played.outcome?.reason === "repetition") return { ...found, kind: "repeats" };
    const drawn = verdict.after === "draw" ? played : verdict.before === "draw" && bettered;
    if (!drawn || !repeatedIn(drawn).length) return null;
    const own = OPPOSITE[await engine.value(drawn.position, asking)];
    if (drawn === played) return own === "win" ? { ...found, kind: "allowsRepetition" } : null;
    return own === "loss" ? { ...found, kind: "missedRepetition" } : null;
  }

  /** In teams: a pawn that a winning reply takes off the board, or that the better move would have. @returns {Promise<Reason | null>} */
  async #fall() {
    const { game, played, bettered, verdict } = this;
    if (verdict.after === "loss" && (!bettered || (await this.#falls(bettered).next()).done)) {
      for await (const found of this.#falls(played)) {
        if (await this.#wins(played, found.walk)) return { ...found, about: "reply", kind: "fall" };
      }
    }
    const { best, before, move } = verdict;
    const fall =
      best && before === "win" && !fallBy(game.position, move) && fallBy(game.position, best);
    return fall ? { about: "better", kind: "fall", walk: best, fall } : null;
  }

  /** The walks that capture or trap a pawn, captures first. @param {Game} game */
  async *#falls({ position, outcome }) {
    if (outcome) return;
    for (const [index, walk] of [
      ...new Set([...position.captures(), ...position.walks()]),
    ].entries()) {
      if (index % MOVES_AT_A_TIME === MOVES_AT_A_TIME - 1) await pause(0, this.asking.signal);
      const fall = fallBy(position, walk);
      if (fall) yield { walk, fall };
    }
  }

  /** A loss that the rules alone show. No move that saves the game allows one. @returns {Promise<Reason | null>} */
  async #forced() {
    const { game, played, verdict } = this;
    if (verdict.after !== "loss") return null;
    const capture = captureAfter(game.position, verdict.move);
    if (capture) return capture;
    const feat = (await this.#winning(played, "trap")) ?? (await this.#winning(played, "corner"));
    if (!feat) return null;
    const shutIn = feat.kind === "trap" && !exits(played.position, endOf(verdict.move)).length;
    return { ...feat, about: "reply", kind: shutIn ? "deadEnd" : feat.kind };
  }

  /** A winning reply that achieves what no reply to the better move could. @param {FeatKind[]} kinds @returns {Promise<Reason | null>} */
  async #allowed(kinds) {
    const { played, bettered } = this;
    if (this.verdict.after !== "loss" || !bettered) return null;
    for (const kind of kinds) {
      if (!(await this.#feats(bettered, kind).next()).done) continue;
      const feat = await this.#winning(played, kind);
      if (feat && (await this.#decides(played, kind))) return { ...feat, about: "reply" };
    }
    return null;
  }

  /** What the winning move achieves, and this one does not. @param {FeatKind[]} kinds @returns {Promise<Reason | null>} */
  async #missed(kinds) {
    const [{ position }, { move, best, before }] = [this.game, this.verdict];
    if (before !== "win" || !best) return null;
    for (const kind of kinds) {
      const feat = featOf(kind, position, best);
      if (!feat || featOf(kind, position, move)) continue;
      if (await this.#decides(this.game, kind)) return { ...feat, about: "better" };
    }
    return null;
  }

  /** A reply that leaves few shelters, none of which holds for another move. @returns {Promise<Reason | null>} */
  async #net() {
    const { engine, played, asking } = this;
    if (this.verdict.after !== "loss") return null;
    for await (const feat of this.#feats(played, "shelters")) {
      if (await engine.losesWithin(after(played, feat.walk), NET_PLIES, asking)) {
        return { ...feat, about: "reply", kind: "net" };
      }
    }
    return null;
  }

  /** A bridge that the move turned, which a winning reply crosses, and but for which it would not lose. @returns {Promise<Reason | null>} */
  async #opened() {
    const { engine, game, played, bettered, verdict, asking } = this;
    if (verdict.after !== "loss" || !bettered) return null;
    const { position } = played;
    for (const step of stepsOf(verdict.move).filter((each) => game.position.wood.includes(each))) {
      const turned = reversed(step);
      if (bettered.position.bridges.has(turned)) continue;
      const wood = position.wood.map((arrow) => (arrow === turned ? step : arrow));
      const unturned = new Position({ ...position, wood }, position.rules);
      if ((await engine.value(unturned, asking)) === "win") continue;
      for await (const walk of this.#moves(played)) {
        if (walk.includes(turned) && (await this.#wins(played, walk))) {
          return { about: "reply", kind: "opened", walk, bridges: [turned] };
        }
      }
    }
    return null;
  }

  /** A subtle feat may be chance, so it counts only if no move wins without it. @param {Game} game @param {FeatKind} kind */
  async #decides(game, kind) {
    if (!SUBTLE.includes(kind)) return true;
    for await (const walk of this.#moves(game)) {
      if (!featOf(kind, game.position, walk) && (await this.#wins(game, walk))) return false;
    }
    return true;
  }

  /** @param {Game} game @param {FeatKind} kind */
  async #winning(game, kind) {
    for await (const feat of this.#feats(game, kind)) {
      if (await this.#wins(game, feat.walk)) return feat;
    }
    return null;
  }

  /** @param {Game} game @param {string} walk */
  async #wins(game, walk) {
    return (await this.engine.value(after(game, walk), this.asking)) === "loss";
  }

  /** @param {Game} game @param {FeatKind} kind */
  async *#feats(game, kind) {
    for await (const walk of this.#moves(game)) {
      const feat = featOf(kind, game.position, walk);
      if (feat) yield feat;
    }
  }

  /** The safe moves, those that leave the fewest replies first. @param {Game} game */
  async *#moves(game) {
    if (game.outcome) return;
    const { signal } = this.asking;
    const listing = this.#safeMoves.get(game) ?? this.engine.safeMoves(game.position, { signal });
    this.#safeMoves.set(game, listing);
    for (const [index, walk] of (await listing).entries()) {
      if (index % MOVES_AT_A_TIME === MOVES_AT_A_TIME - 1) await pause(0, signal);
      throwIfAborted(signal);
      yield walk;
    }
  }
}
