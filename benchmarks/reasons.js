/**
 * The share of mistakes that get a reason beyond the line, in games between levels 3 to 8.
 *
 *     node benchmarks/reasons.js [ROUNDS [RULES]]
 *
 * A round is 36 games: each level against each, itself included, on each side. Every move that
 * throws away a win or a draw counts, the first too. docs/internals/coach.md has the figures.
 */

import { explain } from "../src/konigsberg/web/coach/reasons.js";
import { gradeOf } from "../src/konigsberg/web/coach/review.js";
import { Engine } from "../src/konigsberg/web/engine/index.js";
import { Game, Position } from "../src/konigsberg/web/rules/index.js";

const LEVELS = [3, 4, 5, 6, 7, 8];
const [rounds = "5", rules = "2025-01"] = process.argv.slice(2);
const engine = new Engine();

async function* mistakesOf(levels, seed) {
  const game = new Game(Position.start(rules));
  while (!game.outcome) {
    const ply = game.moves.length;
    const { move } = await engine.choose(game, levels[ply % 2], { seed });
    if ((await engine.value(game)) !== "loss") {
      const explanation = await explain(engine, game, move);
      if (explanation.best) yield { ...explanation, ply };
    }
    game.play(move);
  }
}

function share(part, whole) {
  return `${part.length} of ${whole.length} (${((100 * part.length) / whole.length).toFixed(1)}%)`;
}

function tally(title, mistakes, nameOf) {
  const names = mistakes.map(nameOf);
  const groups = [...new Set(names)].map((name) => names.filter((each) => each === name));
  console.log(`\n${title}`);
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    console.log(`  ${group[0].padEnd(26)}${share(group, names)}`);
  }
}

const pairs = LEVELS.flatMap((first) => LEVELS.map((second) => [first, second]));
const games = Number(rounds) * pairs.length;
const mistakes = [];
for (let seed = 0; seed < games; seed++) {
  for await (const mistake of mistakesOf(pairs[seed % pairs.length], seed)) mistakes.push(mistake);
}

console.log(`${games} games under ${rules}. Mistakes with a reason:`);
const STAGES = {
  all: () => true,
  "each side's first move": ({ ply }) => ply < 2,
  "each side's second move": ({ ply }) => ply === 2 || ply === 3,
  later: ({ ply }) => ply > 3,
};
for (const [name, isIn] of Object.entries(STAGES)) {
  const stage = mistakes.filter(isIn);
  const explained = stage.filter(({ reason }) => reason);
  console.log(`  ${name.padEnd(26)}${share(explained, stage)}`);
}
tally("By kind", mistakes, ({ reason }) => (reason ? `${reason.kind} (${reason.about})` : "none"));
tally("By how hard to see", mistakes, gradeOf);
