/** One online game on the screen, from its invitation to its rematch. The server says what is true. */

import { childController, pause } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { link, navigate, setTitle } from "../lib/router.js";
import { complaint, linkButton } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { isRefusal, post } from "./api.js";
import { tellChanges } from "./changes.js";
import { GameView } from "./game-view.js";
import { guestCard, hostCard } from "./invitation.js";
import { t } from "./messages.js";
import { keptMove, noteArrival, sendAgain, sendKeptMoves, sendMove, watchMoves } from "./outbox.js";
import { Seating } from "./seating.js";
import { join, noteGames, seatIn, tokensFor, watchSeats } from "./seats.js";
import { GameSocket, SOCKET_ANSWERS_WITHIN_MS } from "./socket.js";
import { refusalText, waitingText } from "./words.js";

/** @typedef {import("./api.js").News} News */

export class FollowedGame {
  #id;
  #root;
  #signal;
  #socket;
  #view;
  #seating = new Seating();
  /** @type {News | undefined} */
  #news;
  /** What last opened the seat. The socket's own changes while it looks for one. */
  #token = "";
  #lost = true;
  #heard = 0;
  /** What the card stands for, if one shows in place of the board. */
  #card = "";
  #cardShown = new AbortController();

  /** @param {string} id @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(id, root, signal) {
    this.#id = id;
    this.#root = root;
    this.#signal = signal;
    this.#view = new GameView({
      onMove: (move) => this.#move(move),
      send: (route, body) => this.#send(route, body),
      signal,
    });
    this.#showCard("connecting", () => h("p", { class: "muted", role: "status" }, t("connecting")));
    const listener = {
      onNews: (/** @type {News} */ news) => this.#hear(news),
      onLost: () => this.#lose(),
      onRefusal: (/** @type {unknown} */ error) => this.#refuse(error),
    };
    this.#socket = new GameSocket(id, listener, signal);
    watchMoves(() => this.#draw(), signal);
    this.#resumeJoining();
    sendKeptMoves();
  }

  /** This tab or another may take the seat, and an answer may have been lost before a reload. */
  #resumeJoining() {
    const held = () => JSON.stringify([tokensFor(this.#id), seatIn(this.#id)]);
    let before = held();
    watchSeats(() => {
      if (!this.#news?.you && before !== held()) this.#socket.reopen();
      before = held();
    }, this.#signal);
    const { joining } = seatIn(this.#id);
    if (joining) join(this.#id, joining, this.#signal).catch(() => {});
  }

  /** @param {News} news from the socket */
  #hear(news) {
    const [known, wasLost] = [this.#news?.game, this.#lost];
    const { version } = news.game;
    // An answer can overtake the socket. A socket that goes back tells of a restored backup.
    const overtaken = known && !wasLost && this.#heard <= version && version < known.version;
    this.#heard = version;
    [this.#lost, this.#token] = [false, this.#socket.token ?? ""];
    if (!overtaken) this.#take(news);
    if (wasLost) sendAgain(this.#id).then((game) => this.#answered(game));
  }

  /** @param {import("./api.js").OnlineGame | undefined} game the answer to a command */
  #answered(game) {
    const news = this.#news;
    if (!game || !news || game.version <= news.game.version || this.#signal.aborted) return;
    this.#take({ ...news, game });
    this.#socket.expectNews();
  }

  /** @param {News} news */
  #take(news) {
    const [{ game, you }, earlier] = [news, this.#news];
    this.#news = news;
    noteArrival(game);
    if (game.version !== earlier?.game.version || you !== earlier.you) noteGames([news]);
    if (you && game.rematch && earlier && !earlier.game.rematch) {
      this.#socket.bequeath(game.rematch);
      navigate(link("online", { game: game.rematch }));
      return;
    }
    this.#view.players.show(news);
    this.#draw();
    if (earlier && game.version !== earlier.game.version) {
      tellChanges(earlier, news, this.#view.board.game);
    }
  }

  #draw() {
    const [news, token, { revoked }] = [this.#news, this.#token, this.#socket];
    if (!news || (this.#card === "refused" && this.#lost)) return;
    const { game, you } = news;
    if (game.status === "waiting") {
      if (this.#lost) return;
      const seating = this.#seating;
      seating.show(news);
      setTitle(you ? waitingText(game) : t("guest.title"));
      if (you && token) this.#showCard("host", (signal) => hostCard(news, seating, token, signal));
      // Its request must outlive the card, which the news of the join takes away.
      else this.#showCard("guest", () => guestCard(game, seating, this.#signal));
      return;
    }
    if (!you && this.#card === "guest" && seatIn(this.#id).joining) return; // The seat may be ours.
    if (this.#lost) this.#view.players.showLost();
    this.#view.show(news, { lost: this.#lost, token, revoked });
    if (!this.#card) return;
    this.#card = "";
    this.#cardShown.abort();
    setChildren(this.#root, this.#view.element);
    scrollTo(0, 0);
    if (you) this.#view.board.view.focus();
  }

  #lose() {
    this.#lost = true;
    // The host may restart the server at another address, as the invitation advises.
    if (!this.#news || this.#card === "host") {
      const kept = keptMove(this.#id);
      const text = [t("lost"), kept && !kept.refusal && t("move.kept", { move: kept.move })];
      const notice = () => complaint(text.filter(Boolean).join(" "));
      this.#showCard("lost", notice);
    }
    this.#draw();
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.#lost = true;
    const held = isRefusal(error, "no-such-game") && seatIn(this.#id).side;
    setTitle(t("refused"));
    this.#showCard("refused", () =>
      h(
        "div",
        { class: "card stack" },
        h("h1", null, t("refused")),
        h("p", { role: "alert" }, refusalText(error)),
        held && h("p", { class: "muted" }, t("refused.kept")),
        linkButton(t("refused.onward"), link("invite"), { kind: "primary" }),
      ),
    );
  }

  /** @param {string} name @param {(signal: AbortSignal) => HTMLElement} make */
  #showCard(name, make) {
    if (name === this.#card) return;
    this.#card = name;
    this.#cardShown.abort();
    this.#cardShown = childController(this.#signal);
    setChildren(this.#root, h("div", { class: "online-narrow" }, make(this.#cardShown.signal)));
  }

  /** @param {string} move */
  async #move(move) {
    if (!this.#news) return;
    this.#answered(await sendMove(this.#news.game, move, this.#token, this.#socket));
  }

  /** As with a move, a request takes over if the game does not soon change. @param {string} route @param {object} body */
  async #send(route, body) {
    const version = this.#news?.game.version;
    const unchanged = () => this.#news?.game.version === version;
    if (this.#socket.send(route, body)) await pause(SOCKET_ANSWERS_WITHIN_MS);
    if (!unchanged()) return;
    try {
      this.#answered(await post(`games/${this.#id}/${route}`, body, { token: this.#token }));
    } catch (error) {
      if (unchanged() && !this.#signal.aborted) toast(refusalText(error), "bad");
      this.#socket.check();
    }
  }
}
