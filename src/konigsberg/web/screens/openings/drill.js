/** Hold the draw from the start against perfect play. A losing move is shown, and taken back. */

import { DRILL_MOVES, drillBests } from "../../course/progress.js";
import { sharedEngine } from "../../engine/index.js";
import { h, setChildren } from "../../lib/dom.js";
import { link, replaceParams, setTitle } from "../../lib/router.js";
import { sideName } from "../../lib/words.js";
import { solution } from "../../puzzles/judge.js";
import { Game, Position } from "../../rules/index.js";
import { button, linkButton } from "../../ui/controls.js";
import { Exercise } from "../../ui/exercise.js";
import { t as shared } from "../../ui/game-messages.js";
import { pawnIcon } from "../../ui/icons.js";
import { sectionTabs } from "../../ui/sections.js";
import { lineIn } from "./explorer.js";
import { t } from "./messages.js";

/** @param {import("../../lib/router.js").Screen} screen @param {number} side */
export async function showDrill({ root, params, signal }, side) {
  setTitle(t("drill"));
  const opponent = sideName(3 - side);
  let moves = lineIn(params);
  // A line from the address may have been looked up.
  let isUnaided = moves.length < side;
  const counter = h("span", { class: "muted" });
  const explore = linkButton(t("explore"), "", { icon: "analysis", kind: "quiet" });
  const goal = [pawnIcon(side), " ", t("drill.task", { side: sideName(side), moves: DRILL_MOVES })];
  const exercise = new Exercise(
    Position.start(),
    { signal, onMove: (move) => think((signal) => judge(move, signal)) },
    { title: t("drill"), aside: counter, goal },
    [h("div", null, explore), sectionTabs("openings")],
  );
  root.append(exercise.element);
  await think(resume);

  /** @param {(signal: AbortSignal) => Promise<unknown>} work */
  function think(work) {
    exercise.board.hold();
    exercise.offer();
    exercise.tell(shared("checking"));
    return exercise.attempt(work, () => another());
  }

  /** Only a drawn position is one to go on from. @param {AbortSignal} signal */
  async function resume(signal) {
    const { position } = await exercise.show(moves);
    if ((await sharedEngine().value(position, { signal })) !== "draw") moves = [];
    await goOn(signal);
  }

  /** @param {string} move @param {AbortSignal} signal */
  async function judge(move, signal) {
    const tried = [...moves, move];
    const game = new Game(Position.start(), tried);
    const [{ value, best }] = await Promise.all([
      game.outcome ? { value: "draw", best: null } : sharedEngine().solve(game, { signal }),
      exercise.show(tried),
    ]);
    if (value !== "win") {
      moves = tried;
      if (isUnaided)
        drillBests.update((all) => ({ ...all, [side]: Math.max(all[side] ?? 0, held()) }));
      return goOn(signal);
    }
    isUnaided = false;
    exercise.tell(t("drill.lost", { opponent, move: best }), "bad");
    exercise.offer(button(shared("again"), () => think(goOn), { icon: "again", kind: "primary" }));
    await exercise.playOut(tried, [String(best)]);
  }

  /** @param {AbortSignal} signal */
  async function goOn(signal) {
    let game = await exercise.show(moves);
    setChildren(counter, `${Math.min(held(), DRILL_MOVES)}/${DRILL_MOVES}`);
    let news = "";
    if (!game.outcome && held() < DRILL_MOVES && game.position.turn !== side) {
      const { move } = await sharedEngine().choose(game, "perfect", { signal });
      news = t(moves.length ? "drill.held" : "drill.opens", { opponent, move });
      moves = [...moves, move];
      game = new Game(Position.start(), moves);
    }
    replaceParams({ drill: side, moves });
    explore.href = link("openings", { moves });
    const isOver = Boolean(game.outcome) || held() >= DRILL_MOVES;
    await exercise.show(moves, !isOver);
    exercise.tell(isOver ? t(isUnaided ? "drill.clean" : "drill.done") : news, "good");
    if (isOver)
      exercise.offer(
        linkButton(t("drill.as", { side: opponent }), link("openings", { drill: 3 - side })),
        another(),
      );
    else exercise.offer(button(shared("hint"), () => think(hint), { icon: "hint" }));
  }

  /** @param {AbortSignal} signal */
  async function hint(signal) {
    const { position } = new Game(Position.start(), moves);
    const [move] = await solution(sharedEngine(), { kind: "hold", position }, [], { signal });
    const island = move.slice(-1);
    isUnaided = false;
    await goOn(signal);
    exercise.board.setBadges({ [island]: { text: "★", tone: "win", label: shared("hint") } });
    exercise.tell(shared("hint.island", { island }));
    exercise.offer(button(t("show"), () => exercise.board.setWalk(move), { icon: "eye" }));
  }

  function held() {
    return Math.floor((moves.length + 2 - side) / 2);
  }

  function another() {
    return linkButton(t("another"), link("openings", { drill: side }), {
      icon: "again",
      kind: "primary",
    });
  }
}
