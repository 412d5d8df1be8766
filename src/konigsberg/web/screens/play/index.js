/** A game against the computer, or against a friend at the same screen. */

import "./play.css";
import { describeMove } from "../../board/descriptions.js";
import { BoardView } from "../../board/view.js";
import { Coach } from "../../coach/coach.js";
import { sharedEngine } from "../../engine/index.js";
import { h } from "../../lib/dom.js";
import { replaceParams } from "../../lib/router.js";
import { errorText, outcomeText } from "../../lib/words.js";
import { fromAddress, toAddress } from "../../play/address.js";
import { Keeper, keptMatch } from "../../play/keeper.js";
import { newMatch, people } from "../../play/match.js";
import { Session } from "../../play/session.js";
import { gameLayout, showBoard } from "../../ui/game-layout.js";
import { rememberGame } from "../../ui/shell.js";
import { playEnding, playSound } from "../../ui/sounds.js";
import { announce } from "../../ui/toast.js";
import { greeting } from "./greeting.js";
import { t } from "./messages.js";
import { links, moves, tools } from "./panel.js";
import { ratingLine } from "./progress.js";
import { ending, handOver, players, statusText, waiting } from "./stage.js";

/** @typedef {{element: HTMLElement, update: () => void}} Part */
/**
 * What the parts of this screen share.
 * @typedef {object} Playing
 * @property {Session} session
 * @property {BoardView} board
 * @property {Coach} coach
 * @property {AbortSignal} signal
 * @property {(setup: import("../../play/match.js").MatchSetup) => void} startGame
 */

/** @param {import("../../lib/router.js").Screen} screen */
export function mount({ root, params, signal }) {
  const asked = fromAddress(params);
  // The address is for anyone. Which of this browser's games it is, the history entry remembers.
  const id = params.get("game") ?? history.state?.game ?? null;
  const kept = keptMatch(id, asked.match);
  const match = { ...(kept ?? asked.match), paused: asked.match.paused };
  // After a reload nobody knows who holds the device.
  match.paused ||= Boolean(match.pick) && people(match).length === 2;
  const session = new Session({ match, engine: sharedEngine, signal, onChange });
  const keeper = new Keeper(session, signal);
  const board = new BoardView({ signal, onMove, onWalk: (walk) => coach.consider(walk) });
  const coach = new Coach(session, board);
  /** @type {Playing} */
  const playing = { session, board, coach, signal, startGame };
  const head = [players(playing)];
  const offers = [handOver(playing), waiting(playing), ending(playing), greeting(playing, asked)];
  const panel = [tools, ratingLine, moves, links].map((part) => part(playing));
  const elements = (/** @type {Part[]} */ parts) => parts.map((part) => part.element);
  const layout = gameLayout({
    board,
    head: elements(head),
    offers: [coach.element, ...elements(offers)],
    panel: [coach.afterword, ...elements(panel)],
    name: "play",
  });
  let heard = session.game;
  let shown = "";
  let stillness = Promise.resolve();

  function onChange() {
    keeper.save();
    const { match, game, personToMove, error } = session;
    replaceParams(toAddress(match), { game: match.id });
    rememberGame({ ...toAddress(match), game: match.id });
    // A change of seats or a pause leaves a half-entered walk alone.
    const wanted = JSON.stringify([
      match.id,
      match.moves,
      match.ply,
      game.result,
      personToMove,
      session.acting,
    ]);
    if (wanted !== shown) drawBoard();
    shown = wanted;
    board.setStatus(statusText(session));
    if (error) board.say(errorText(error), "bad");
    layout.classList.toggle("browsing", session.browsing);
    layout.classList.toggle("unbegun", match.moves.length === 0);
    for (const part of [...head, ...offers, ...panel]) part.update();
    tellNews(heard, session);
    if (game.outcome && !heard.outcome) showBoard(layout);
    heard = game;
    return stillness;
  }

  function drawBoard() {
    stillness = board.show(session.game, {
      ply: session.match.ply,
      playable: session.personToMove,
      side: session.acting,
    });
    coach.update();
  }

  /** @param {string} move */
  async function onMove(move) {
    const { signal } = session;
    const meant = await coach.approve(move);
    if (meant && !signal.aborted) return session.play(move);
    drawBoard();
    if (!signal.aborted) board.setWalk(move);
  }

  /** @type {Playing["startGame"]} */
  function startGame(setup) {
    saveClocks();
    session.set(newMatch(setup));
    showBoard(layout);
    board.focus();
  }

  function saveClocks() {
    if (session.running) keeper.save(true);
  }

  signal.addEventListener("abort", saveClocks);
  addEventListener("pagehide", saveClocks, { signal });
  document.addEventListener("visibilitychange", saveClocks, { signal });
  addEventListener("pageshow", () => keeper.follow(), { signal });
  root.append(h("h1", { class: "visually-hidden" }, t("title")), layout);
  // A link's unfinished game is kept at once, but not one that was deleted.
  if (!kept && !id && !session.game.outcome) keeper.save(true);
  session.start();
}

/** A move or an ending, by sound and for screen readers. @param {Session["game"]} before @param {Session} session */
function tellNews(before, { game, match }) {
  const move = game.moves[before.moves.length];
  const moved = game.positions[game.moves.length - 1] === before.position;
  if (moved) announce(describeMove(before.position, move));
  if (game.outcome && !before.outcome) {
    const here = new Set(people(match).map((pawn) => game.rules.lineup.sideOf(pawn)));
    announce(outcomeText(game.result, game.outcome.reason, game.rules));
    playEnding(game.outcome.winner, here.size === 1 ? [...here][0] : null);
  } else if (moved) playSound("move");
}
