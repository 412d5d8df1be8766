/** The two players: who they are, whether they are there, and their clocks. */

import { h, setChildren } from "../../lib/dom.js";
import { pawnIcon } from "../../ui/icons.js";
import { t } from "./messages.js";
import { nameOf } from "./words.js";

/** @typedef {import("./feed.js").News} News */

const SIDES = /** @type {const} */ ([1, 2]);
const TICK_MS = 100;
const HURRY_SECONDS = 10;

export class Players {
  element = h("div", { class: "online-players" });
  #faces = SIDES.map(() => h("span", { class: "online-clock", role: "timer" }));
  /** @type {import("./feed.js").Clock | null} */
  #clock = null;
  #toldAt = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {News} news as it arrives, since the clocks run on from now */
  show({ game, you }) {
    [this.#clock, this.#toldAt] = [game.clock, performance.now()];
    const cards = SIDES.map((side) => {
      const player = game.players[side];
      const presence = player?.connected ? "here" : "away";
      const state = player ? (side === you ? "you" : presence) : "free";
      const moving = game.status === "playing" && game.turn === side;
      return h(
        "div",
        { class: "online-player", "data-side": side, "aria-current": moving },
        pawnIcon(side),
        h("bdi", { class: "online-name" }, nameOf(game, side)),
        h("span", { class: "online-presence", "data-presence": state }, t(`player.${state}`)),
        game.clock && this.#faces[side - 1],
      );
    });
    setChildren(this.element, cards);
    this.#tick();
  }

  #tick() {
    const clock = this.#clock;
    if (!clock) return;
    for (const side of SIDES) {
      const spent = clock.running === side ? (performance.now() - this.#toldAt) / 1000 : 0;
      const [face, left] = [this.#faces[side - 1], Math.max(0, clock.left[side] - spent)];
      if (face.textContent !== reading(left)) face.textContent = reading(left);
      face.classList.toggle("running", clock.running === side);
      face.classList.toggle("hurry", left < HURRY_SECONDS);
    }
  }
}

/** Such as 1:05:00, 4:59 or 0:09.4. @param {number} seconds */
function reading(seconds) {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ number) => `${number}`.padStart(2, "0");
  const tenths = seconds < HURRY_SECONDS ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}${tenths}`;
}
