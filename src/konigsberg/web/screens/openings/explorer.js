/** The value of every move from the start and from any line, for a player who is learning them. */

import { DRILL_MOVES, drillBests } from "../../course/progress.js";
import { OPPOSITE, sharedEngine } from "../../engine/index.js";
import { h, setChildren } from "../../lib/dom.js";
import { link, readGame, replaceParams, setTitle } from "../../lib/router.js";
import { outcomeText, sideName } from "../../lib/words.js";
import { Game, Position } from "../../rules/index.js";
import { byLength } from "../../study/analysis/analysis.js";
import { button, linkButton } from "../../ui/controls.js";
import { Exercise } from "../../ui/exercise.js";
import { showBoard } from "../../ui/game-layout.js";
import { t as shared } from "../../ui/game-messages.js";
import { sectionTabs } from "../../ui/sections.js";
import { t } from "./messages.js";

/** @typedef {"win" | "draw" | "loss"} Value */

const FIRST_SHOWN = 18;
const REDRAW_MS = 300;

/** The longest beginning of the address's moves that can be played. @param {URLSearchParams} params */
export function lineIn(params) {
  const game = new Game();
  for (const move of readGame(params).moves) {
    if (game.outcome || game.position.fault(move)) break;
    game.play(move);
  }
  return [...game.moves];
}

/** @param {import("../../lib/router.js").Screen} screen */
export async function showExplorer({ root, params, signal }) {
  setTitle(t("title"));
  let moves = lineIn(params);
  const summary = h("span");
  const list = h("section", { class: "stack" });
  const analysis = linkButton(shared("analyse"), "", { icon: "analysis" });
  const [back, restart] = [
    button(t("back"), () => go(moves.slice(0, -1)), { icon: "undo" }),
    button(shared("restart"), () => go([]), { icon: "first", iconOnly: true }),
  ];
  const onMove = (/** @type {string} */ move) => go([...moves, move]);
  const brief = { title: t("title"), text: t("about"), isFamiliar: true, goal: summary };
  const panel = [list, drillCard(), sectionTabs("openings")];
  const exercise = new Exercise(Position.start(), { signal, onMove }, brief, panel);
  root.append(exercise.element);
  await go(moves);

  /** @param {string[]} line */
  function go(line) {
    moves = line;
    replaceParams({ moves });
    analysis.href = link("analysis", { moves });
    for (const each of [back, restart]) each.setAttribute("aria-disabled", String(!moves.length));
    if (!back.isConnected) exercise.offer(restart, back, analysis);
    return exercise.attempt(survey, () => linkButton(shared("restart"), link("openings")));
  }

  /** @param {AbortSignal} signal */
  async function survey(signal) {
    exercise.tell("");
    setChildren(list);
    setChildren(summary, "…");
    const { position, outcome } = await exercise.show(moves, true);
    if (outcome) return setChildren(summary, outcomeText(outcome.result, outcome.reason));
    const value = await sharedEngine().value(position, { signal });
    const side = sideName(position.turn);
    if (moves.length)
      exercise.board.say(t(`last.${OPPOSITE[value]}`, { move: moves[moves.length - 1] }));
    if (value === "loss") return setChildren(summary, t("summary.loss", { side }));
    const total = position.legalMoves().length;
    /** @type {string[]} */
    const best = [];
    let [done, drawn] = [0, Date.now()];
    for await (const found of sharedEngine().moveValues(position, { signal })) {
      if (found.value === value) best.push(found.move);
      setChildren(summary, t("solving", { done: ++done, total }));
      if (Date.now() - drawn > REDRAW_MS) {
        showBadges(best, value);
        drawn = Date.now();
      }
    }
    setChildren(summary, t(`summary.${value}`, { side, count: best.length, total }));
    showBadges(best, value);
    showList(best.sort(byLength), FIRST_SHOWN);
  }

  /** @param {string[]} best @param {Value} tone */
  function showBadges(best, tone) {
    const badges = best.map((move) => {
      const count = best.filter((other) => other.endsWith(move.slice(-1))).length;
      return [move.slice(-1), { text: `${count}`, tone, label: t("badge", { count }) }];
    });
    exercise.board.setBadges(Object.fromEntries(badges));
  }

  /** @param {string[]} best @param {number} count */
  function showList(best, count) {
    const { board } = exercise;
    const choices = best.slice(0, count).map((move) => {
      const [show, hide] = [() => board.preview(move), () => board.preview(null)];
      const events = { onpointerenter: show, onpointerleave: hide, onfocus: show, onblur: hide };
      const choose = () => {
        showBoard(exercise.element);
        board.focus();
        onMove(move);
      };
      return button(move, choose, { class: "notation", ...events });
    });
    const more = button(t("more", { count: best.length }), () => showList(best, best.length), {
      kind: "quiet",
    });
    setChildren(
      list,
      h("h2", null, t("shortest")),
      h("div", { class: "row opening-moves" }, choices, best.length > count && more),
    );
  }
}

function drillCard() {
  const bests = [1, 2].map((side) => {
    const count = drillBests.read()[side];
    const words = { side: sideName(side), count, moves: DRILL_MOVES };
    return count > 0 && h("p", { class: "muted small" }, t("drill.best", words));
  });
  const starts = [1, 2].map((side) =>
    linkButton(t("drill.as", { side: sideName(side) }), link("openings", { drill: side }), {
      icon: "play",
    }),
  );
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, t("drill")),
    h("p", null, t("drill.about", { moves: DRILL_MOVES })),
    bests,
    h("div", { class: "row exercise-actions" }, starts),
  );
}
