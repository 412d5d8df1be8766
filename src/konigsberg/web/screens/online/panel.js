/** What stands beside the board of an online game, and the tab's title. */

import { h, setChildren } from "../../lib/dom.js";
import { setTitle } from "../../lib/router.js";
import { outcomeText, sideName } from "../../lib/words.js";
import { t as shared } from "../../ui/game-messages.js";
import { announce, toast } from "../../ui/toast.js";
import { actionButtons, offerNotices } from "./actions.js";
import { guestCard, hostCard } from "./invitation.js";
import { t } from "./messages.js";
import { Players } from "./players.js";
import { otherSide } from "./seats.js";
import { nameOf, termsOf } from "./words.js";

/** @typedef {import("./feed.js").News} News */
/** @typedef {{moveList: HTMLElement, token?: string, send: import("./actions.js").Send, signal: AbortSignal}} Options */

export class Panel {
  #options;
  #players;
  #heading = h("h1", { class: "online-heading", "aria-live": "polite" }, t("connecting"));
  #lost = h("p", { class: "notice bad", role: "alert", hidden: true }, t("lost"));
  #invitation = h("div", { class: "online-invitation" });
  #offers = h("div", { class: "stack online-offers" });
  #actions = h("div", { class: "online-actions" });
  #terms = h("p", { class: "muted small online-terms" });
  /** @type {News | null} */
  #news = null;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#players = new Players(options.signal);
    const above = [this.#heading, this.#lost, this.#invitation, this.#players.element];
    const below = [this.#offers, this.#actions, options.moveList, this.#terms];
    this.element = h("div", { class: "panel" }, above, below);
  }

  /** @param {News} news */
  show(news) {
    const [{ game, you }, earlier] = [news, this.#news?.game];
    const { token, signal, moveList } = this.#options;
    this.#news = news;
    // The host may have restarted the server at another address, as the invitation advises.
    const newLinks = you && game.status === "waiting" && !this.#lost.hidden;
    this.#showConnected(true);
    this.#players.show(news);
    const watchers = game.watchers > 0 && game.status !== "waiting";
    const freeMoves = game.clock && game.status !== "over" && game.ply < 2;
    const notes = [
      termsOf(game),
      freeMoves && t("clock.free"),
      watchers && t("watchers", { count: game.watchers }),
    ];
    setChildren(
      this.#terms,
      notes.map((note) => note && h("span", null, note)),
    );
    if (game.version === earlier?.version && !newLinks) return;

    moveList.hidden = game.status === "waiting";
    if (game.status !== "waiting") setChildren(this.#invitation);
    else if (you && token) setChildren(this.#invitation, hostCard(game, token, signal));
    else setChildren(this.#invitation, guestCard(game, signal));
    this.#showHeading(news);
    this.#showActions(news);
    if (!earlier) return;
    tellChanges(earlier, news);
    if (Object.keys(game.offers).some((kind) => !(kind in earlier.offers))) {
      for (const sentence of this.#offers.querySelectorAll("p")) announce(sentence.textContent);
    }
  }

  showLost() {
    this.#showConnected(false);
  }

  /** @param {boolean} connected */
  #showConnected(connected) {
    this.#lost.hidden = connected;
    this.element.classList.toggle("online-lost", !connected);
  }

  /** @param {News} news */
  #showHeading(news) {
    const { game, you } = news;
    const text = headline(news);
    const yourTurn = game.status === "playing" && game.turn === you;
    const offered = you && Object.values(game.offers).includes(otherSide(you));
    if (this.#heading.textContent !== text) this.#heading.textContent = text;
    this.#heading.classList.toggle("yours", yourTurn);
    if (game.status === "over") this.#heading.dataset.result = game.result;
    setTitle(yourTurn || offered ? `● ${yourTurn ? text : t("title.offer")}` : text);
  }

  /** @param {News} news */
  #showActions(news) {
    const focused = document.activeElement;
    setChildren(this.#offers, offerNotices(news, this.#options.send));
    setChildren(this.#actions, actionButtons(news, this.#options.send));
    if (focused instanceof HTMLElement && !focused.isConnected) {
      const again = this.element.querySelector(`[data-action="${focused.dataset.action}"]:enabled`);
      const next = again ?? this.#offers.querySelector("button");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    }
  }
}

/** @param {News} news */
function headline({ game, you }) {
  if (game.status === "waiting") return t(you ? "host.waiting" : "guest.title");
  if (game.status === "over") return outcomeText(game.result, game.reason);
  if (game.ply >= game.max_plies) return t("tooLong");
  return game.turn === you
    ? shared("turn.yours")
    : shared("turn.theirs", { side: sideName(game.turn) });
}

/** Changes that the panel does not show for itself. @param {News["game"]} earlier @param {News} news */
function tellChanges(earlier, { game, you }) {
  if (game.takebacks > earlier.takebacks) toast(t("takeback.done"));
  else if (game.ply > earlier.ply) {
    announce(t("played", { name: nameOf(game, otherSide(game.turn)), move: game.moves.at(-1) }));
  } else if (you && earlier.status === "waiting") {
    toast(t("joined", { name: nameOf(game, otherSide(you)) }), "good");
  } else if (game.status === earlier.status) {
    const gone = Object.entries(earlier.offers).filter(([kind]) => !(kind in game.offers));
    if (gone.some(([, maker]) => maker === you)) toast(t("offer.gone"));
  }
}
