/** The players: who they are, whether they are there, and their clocks. */

import { h, setChildren } from "../lib/dom.js";
import { ClockFace } from "../ui/clock.js";
import { pawnIcon } from "../ui/icons.js";
import { playSound } from "../ui/sounds.js";
import { t } from "./messages.js";
import { isOut, picksTogether, seatsOf, sideOf, sidesOf } from "./table.js";
import { DAY, nameOf, timeLeft } from "./words.js";

/** @typedef {import("./api.js").News} News */

const SEATS = [1, 2, 3, 4];

export class Players {
  element = h("div", { class: "online-players" });
  #faces;
  /** @type {News | undefined} */
  #news;
  #toldAt = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#faces = SEATS.map((seat) => {
      const onHurry = () => seat === this.#news?.you && playSound("hurry");
      return new ClockFace({ signal, onHurry });
    });
  }

  /** @param {News} news as it arrives, since the clocks run on from now */
  show(news) {
    [this.#news, this.#toldAt] = [news, Date.now()];
    this.#draw(news, true);
  }

  /** A page that is cut off cannot know who is there, nor whether the clocks run. */
  showLost() {
    if (this.#news && !this.element.classList.contains("unsure")) this.#draw(this.#news, false);
  }

  /** @param {News} news @param {boolean} connected */
  #draw({ game, you }, connected) {
    const picking = game.status === "playing" && picksTogether(game);
    const cards = seatsOf(game).map((seat) => {
      const presence = game.players[seat]?.connected ? "here" : "away";
      const state = seat === you ? "you" : presence;
      const [moving, out] = [game.awaited.includes(seat), isOut(game, seat)];
      const note = t(`player.${out ? "out" : picking && !moving ? "picked" : state}`);
      const look = `online-player side-${sideOf(game, seat)}${out ? " out" : ""}${seat === you ? " own" : ""}`;
      return h(
        "div",
        { class: look, "data-side": seat, "aria-current": moving },
        pawnIcon(seat),
        h("bdi", { class: "online-name" }, nameOf(game, seat)),
        h("span", { class: "online-presence", "data-presence": state }, note),
        game.clock && !out && this.#face(game.clock, seat, moving, connected),
      );
    });
    setChildren(this.element, cards);
    this.element.classList.toggle("three", sidesOf(game).length > 2);
    this.element.classList.toggle("teams", sidesOf(game).length < cards.length);
    this.element.classList.toggle("timed", Boolean(game.clock));
    this.element.classList.toggle("unsure", !connected);
  }

  /** @param {import("./api.js").Clock} clock @param {number} seat @param {boolean} moving @param {boolean} connected */
  #face(clock, seat, moving, connected) {
    const [face, running] = [this.#faces[seat - 1], moving && clock.running !== null];
    const left = clock.left[seat] - (running ? (Date.now() - this.#toldAt) / 1000 : 0);
    face.show(left, running && connected && left < DAY);
    if (left < DAY) return face.element;
    const look = `clock days${running && connected ? " running" : ""}`;
    return h("span", { class: look, role: "timer" }, timeLeft(left));
  }
}
