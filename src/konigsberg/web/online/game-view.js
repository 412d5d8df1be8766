/** A game that has all its players, as it stands: the board, and all around it. */

import "./online.css";
import { h, setChildren, setText } from "../lib/dom.js";
import { link, setTitle } from "../lib/router.js";
import { outcomeText, pawnName } from "../lib/words.js";
import { button, linkButton } from "../ui/controls.js";
import { gameLayout } from "../ui/game-layout.js";
import { t as shared } from "../ui/game-messages.js";
import { actionButtons, offerNotices, onwardButton } from "./actions.js";
import { notifyButton } from "./alerts.js";
import { ApiError } from "./api.js";
import { devicesButton } from "./devices.js";
import { GameBoard, unsentMove } from "./game-board.js";
import { awaited } from "./holdings.js";
import { t } from "./messages.js";
import { forgetMove, keptMove } from "./outbox.js";
import { Players } from "./players.js";
import { redraw } from "./polling.js";
import { isOut, picksTogether } from "./table.js";
import { nameOf, refusalText, termsOf } from "./words.js";

/** @typedef {import("./api.js").News} News */
/** @typedef {{lost: boolean, token?: string, revoked: boolean}} Connection */
/** @typedef {{onMove: (move: string) => unknown, send: import("./actions.js").Send, signal: AbortSignal}} Options */

const SETTLING_MS = 500;

export class GameView {
  board;
  players;
  #options;
  #heading = h("h1", { class: "visually-hidden", "aria-live": "polite" });
  #trouble = h("p", { class: "notice bad small", role: "alert" });
  #offers = h("div", { class: "online-offers" });
  #actions = h("div", { class: "online-actions" });
  #tools = h("div", { class: "online-actions" });
  #notes = h("p", { class: "muted small online-notes" });
  #drawn = "";
  #standing = "";
  #settling = 0;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.board = new GameBoard(options.onMove, options.signal);
    this.players = new Players(options.signal);
    this.element = gameLayout({
      name: "online",
      board: this.board.view,
      head: [this.#heading, this.players.element],
      offers: [this.#offers, this.#trouble],
      panel: [this.#actions, this.board.list.element, this.#tools, this.#notes],
    });
  }

  /** @param {News} news @param {Connection} connection */
  show(news, connection) {
    const { game, you } = news;
    this.element.dataset.status = game.status;
    this.element.classList.toggle("watching", !you || isOut(game, you));
    this.#showState(news);
    this.board.update(news);
    const trouble = connection.lost ? t("lost") : game.paused ? t("paused") : "";
    setText(this.#trouble, trouble);
    const going = game.status === "playing" && game.ply < game.max_plies;
    const notes = [
      termsOf(game),
      game.clock && going && !game.clock.running && !trouble && t("clock.free"),
      game.watchers > 0 && t("watchers", { count: game.watchers }),
    ];
    setChildren(
      this.#notes,
      notes.map((note) => note && h("span", null, note)),
    );
    this.#showControls(news, connection);
  }

  /** @param {News} news */
  #showState(news) {
    const [text, need] = [headline(news), !unsentMove(news.game) && awaited(news)];
    setText(this.#heading, text);
    const { game, you } = news;
    const going = game.status !== "over";
    const role = you ? going && isOut(game, you) && t("out") : t("watching");
    const status = [role, going && text];
    this.board.view.setStatus(status.filter(Boolean).join(" · "));
    setTitle(need ? `● ${need === "move" ? text : t("title.offer")}` : text);
  }

  /** @param {News} news @param {Connection} connection */
  #showControls(news, { token, revoked }) {
    const [{ game, you }, { send, signal }] = [news, this.#options];
    const kept = keptMove(game.id);
    const drawn = JSON.stringify([game.version, game.may_call_off, you, kept?.refusal, revoked]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const seat = token && you ? { id: game.id, token } : null;
    const table = game.club && linkButton(t("club.table"), link("club", { id: game.club }));
    const tools = [seat && devicesButton(signal, seat), seat && notifyButton(), table];
    const notices = [
      game.status === "over" && result(news, send),
      offerNotices(news, send),
      kept?.refusal && lostMove(game.id, kept.move, new ApiError(kept.refusal)),
      revoked && !you && h("p", { class: "notice bad small" }, t("revoked")),
    ];
    const focusKept = [
      redraw(this.#offers, ...notices),
      redraw(this.#actions, actionButtons(news, send, signal)),
      redraw(this.#tools, game.status !== "over" && tools),
    ];
    // Never to a button, where a second Enter would accept something.
    if (focusKept.includes(false)) this.board.view.focus();
    this.#settle(this.#offers.textContent ?? "");
  }

  /** Buttons that have just come or moved under a finger take no tap. @param {string} standing */
  #settle(standing) {
    if (standing === this.#standing) return;
    this.#standing = standing;
    clearTimeout(this.#settling);
    this.element.classList.add("settling");
    this.#settling = setTimeout(() => this.element.classList.remove("settling"), SETTLING_MS);
  }
}

/** @param {News} news */
export function headline({ game, you }) {
  if (game.called_off) return t("calledOff");
  if (game.status === "over") return outcomeText(game.result, game.reason, game.rules);
  if (game.ply >= game.max_plies) return t("tooLong");
  const move = unsentMove(game);
  if (move) return t("move.sending", { move });
  const [{ awaited: seats, pick }, together] = [game, picksTogether(game)];
  if (pick) return t("picked", { move: pick, name: nameOf(game, ...seats) });
  if (you && seats.includes(you)) return shared(together ? "turn.pick" : "turn.yours");
  if (together) return t("waitingFor", { name: nameOf(game, ...seats) });
  return shared("turn.theirs", { side: pawnName(seats[0]) });
}

/** @param {News} news @param {import("./actions.js").Send} send */
function result(news, send) {
  const verdict = h("p", { "data-result": news.game.result }, headline(news));
  return h(
    "div",
    { class: "notice online-offer online-result" },
    verdict,
    onwardButton(news, send),
  );
}

/** @param {string} id @param {string} move @param {ApiError} error */
function lostMove(id, move, error) {
  const text = h("p", { role: "alert" }, t("move.lost", { move }), " ", refusalText(error));
  const dismiss = button(t("move.seen"), () => forgetMove(id), { "data-action": "seen" });
  return h("div", { class: "notice bad online-offer" }, text, dismiss);
}
