/** The two players: who they are, whether they are there, and their clocks. */

import { h, setChildren } from "../lib/dom.js";
import { ClockFace } from "../ui/clock.js";
import { pawnIcon } from "../ui/icons.js";
import { playSound } from "../ui/sounds.js";
import { t } from "./messages.js";
import { DAY, nameOf, timeLeft } from "./words.js";

/** @typedef {import("./api.js").News} News */

const SIDES = /** @type {const} */ ([1, 2]);

export class Players {
  element = h("div", { class: "online-players" });
  #faces;
  /** @type {News | undefined} */
  #news;
  #toldAt = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#faces = SIDES.map((side) => {
      const onHurry = () => side === this.#news?.you && playSound("hurry");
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
    const cards = SIDES.map((side) => {
      const presence = game.players[side]?.connected ? "here" : "away";
      const state = side === you ? "you" : presence;
      const moving = game.status === "playing" && game.turn === side;
      return h(
        "div",
        { class: "online-player", "data-side": side, "aria-current": moving },
        pawnIcon(side),
        h("bdi", { class: "online-name" }, nameOf(game, side)),
        h("span", { class: "online-presence", "data-presence": state }, t(`player.${state}`)),
        game.clock && this.#face(game.clock, side, connected),
      );
    });
    setChildren(this.element, cards);
    this.element.classList.toggle("timed", Boolean(game.clock));
    this.element.classList.toggle("unsure", !connected);
  }

  /** @param {import("./api.js").Clock} clock @param {1 | 2} side @param {boolean} connected */
  #face(clock, side, connected) {
    const [face, running] = [this.#faces[side - 1], clock.running === side];
    const left = clock.left[side] - (running ? (Date.now() - this.#toldAt) / 1000 : 0);
    face.show(left, running && connected && left < DAY);
    if (left < DAY) return face.element;
    const look = `clock days${running && connected ? " running" : ""}`;
    return h("span", { class: look, role: "timer" }, timeLeft(left));
  }
}
