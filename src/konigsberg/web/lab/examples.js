/**
 * Short games that show where two rule sets part. The notebook keeps one as
 * `SHARED MOVES;MOVE;LINE;LINE`, or as `-` if there is none. A line is a sign and then its moves.
 */

import { Game, Position } from "../rules/index.js";
import { signOf } from "./notebook.js";
import { playOn, USUAL_LEVEL } from "./samples.js";

/** @typedef {import("./inquiry.js").Inquiry} Inquiry */
/** @typedef {import("../engine/index.js").Engine} Engine */
/** @typedef {{shared: string[], move: string}} Fork */
/** @typedef {{sign: string, moves: string[]}} Sequel A whole game. Its sign is `?` where play was not perfect. */
/**
 * @typedef {object} Example
 * @property {ExampleKind} kind
 * @property {number} own which rule set allows the move, or likes it better
 * @property {string[]} shared the moves before it
 * @property {string} move
 * @property {(Sequel | null)[]} sequels under each rule set
 */
/** @typedef {"better" | "legal" | "typical"} ExampleKind */

const GAMES_SEARCHED = 12;
/** A drawn line shows this many plies after the fork. A won line goes to its end. */
const DRAWN_PLIES = 6;

/** The examples found so far. @param {Inquiry[]} pair @returns {Example[]} */
export function examplesOf(pair) {
  return sought(pair).flatMap(({ kind, own, key }) => {
    const kept = pair[own].notebook.examples.get(key);
    if (!kept || kept === "-") return [];
    const [shared, move, ...lines] = kept.split(";");
    const sequels = lines.map((line) => (line ? { sign: line[0], moves: movesIn(line) } : null));
    return [{ kind, own, shared: movesIn(shared), move, sequels }];
  });
}

/** Whether more may come. @param {Inquiry[]} pair */
export function examplesOpen(pair) {
  return sought(pair).some(({ own, key }) => !pair[own].notebook.examples.get(key));
}

/** @param {Inquiry[]} pair @returns {import("./agenda.js").Question[]} */
export function exampleQuestions(pair) {
  return sought(pair).map(({ kind, own, key }) => {
    const [mine, other] = [pair[own], pair[1 - own]];
    const { examples } = mine.notebook;
    const movesKnown = () => pair.every((each) => !each.moveSigns.includes("?"));
    return {
      ...mine.afterStart,
      ...(kind === "better" && { ready: movesKnown }),
      key,
      done: () => Boolean(examples.get(key)),
      ask: async (engine, signal) => {
        /** @type {Fork | undefined} */
        let fork = { shared: [], move: "" };
        if (kind === "better") fork = betterMove(mine, other);
        if (kind === "legal") fork = await refusedMove(engine, mine, other, signal);
        if (!fork) return examples.set(key, "-");
        const lines = [];
        for (const each of pair) {
          const shown = kind !== "typical" || each === mine;
          lines.push(shown ? await sequel(engine, each, fork, signal) : "");
        }
        examples.set(key, [fork.shared.join(" "), fork.move, ...lines].join(";"));
      },
    };
  });
}

/** On different boards or with other pawns no move means the same, so each shows a game of its own. @param {Inquiry[]} pair */
function sought(pair) {
  const [a, b] = pair;
  if (!b || a.plain.equals(b.plain)) return [];
  /** @type {ExampleKind[]} */
  let kinds = a.exact ? ["better", "legal"] : ["legal"];
  if (!a.rules.board.equals(b.rules.board) || a.rules.players !== b.rules.players)
    kinds = ["typical"];
  return kinds.flatMap((kind) =>
    [1, 0].map((own) => ({ kind, own, key: `${a.plain} ${b.plain} ${kind} ${own}` })),
  );
}

/** The shortest first move that both allow, and that is worth more under mine. @param {Inquiry} mine @param {Inquiry} other */
function betterMove(mine, other) {
  const worths = (/** @type {Inquiry} */ { moves, moveSigns }) =>
    new Map(moves.map((move, place) => [move, "2=1".indexOf(moveSigns[place])]));
  const theirs = worths(other);
  const [move] = [...worths(mine)]
    .filter(([move, worth]) => worth > (theirs.get(move) ?? worth))
    .map(([move]) => move)
    .sort((a, b) => a.length - b.length);
  return move ? { shared: [], move } : undefined;
}

/**
 * An early move that only mine allows, met in a few games. One that does not lose is preferred.
 * @param {Engine} engine @param {Inquiry} mine @param {Inquiry} other @param {AbortSignal} signal
 */
async function refusedMove(engine, mine, other, signal) {
  /** @type {Fork[]} */
  const forks = [];
  for (let seed = 0; seed < GAMES_SEARCHED; seed++) {
    const [game, twin] = [mine, other].map(({ plain }) => new Game(Position.start(plain)));
    while (!game.outcome && !twin.outcome) {
      const played = (await engine.choose(game, USUAL_LEVEL, { seed, signal })).move;
      const safe = mine.exact ? await engine.safeMoves(game.position, { signal }) : [];
      const move = [played, ...safe].find((each) => twin.position.fault(each));
      if (move) forks.push({ shared: game.moves, move });
      if (move === played) break;
      for (const each of [game, twin]) each.play(played);
    }
    if (!mine.exact && forks.length) return forks[0];
  }
  forks.sort((a, b) => a.shared.length - b.shared.length);
  for (const fork of forks) {
    const game = new Game(Position.start(mine.plain), [...fork.shared, fork.move]);
    if ((await engine.value(game, { signal })) !== "win") return fork;
  }
  return forks[0];
}

/**
 * What follows the move, or where it is refused, what is played in its place.
 * @param {Engine} engine @param {Inquiry} inquiry @param {Fork} fork @param {AbortSignal} signal
 */
async function sequel(engine, { plain, exact }, { shared, move }, signal) {
  const game = new Game(Position.start(plain), shared);
  if (move && !game.position.fault(move)) game.play(move);
  const sign = exact ? signOf(await engine.value(game, { signal }), game.position.turn) : "?";
  const level = exact ? "perfect" : USUAL_LEVEL;
  const plies = sign === "=" ? shared.length + DRAWN_PLIES : undefined;
  await playOn(engine, game, [level, level], { plies, signal });
  return sign + game.moves.join(" ");
}

/** @param {string} text */
function movesIn(text) {
  return [...(text.match(/[A-Z]+/g) ?? [])];
}
