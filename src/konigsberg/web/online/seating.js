/** Who has sat down so far at a game for three or four. A guest chooses among the free seats. */

import { h } from "../lib/dom.js";
import { pawnName } from "../lib/words.js";
import { pawnIcon } from "../ui/icons.js";
import { t } from "./messages.js";
import { redraw } from "./polling.js";
import { seatsOf, sideOf, sidesOf } from "./table.js";
import { waitingText } from "./words.js";

/** @typedef {import("./api.js").News} News */

export class Seating {
  element = h("div", { class: "online-seating", role: "group", "aria-label": t("seats") });
  heading = h("h1", { "aria-live": "polite" });
  /** @type {number | undefined} */
  chosen;
  #drawn = "";

  /** @param {News} news */
  show(news) {
    const { game, you } = news;
    const drawn = JSON.stringify([game.version, you]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    if (!game.free_seats.includes(this.chosen ?? 0)) [this.chosen] = game.free_seats;
    this.heading.textContent = waitingText(game);
    this.element.hidden = seatsOf(game).length < 3;
    const sides = sidesOf(game).map((seats) =>
      h(
        "div",
        { class: `side-${sideOf(game, seats[0])}` },
        seats.map((seat) => this.#row(news, seat)),
      ),
    );
    redraw(this.element, sides);
  }

  /** @param {News} news @param {number} seat */
  #row({ game, you }, seat) {
    const player = game.players[seat];
    const onchange = () => {
      this.chosen = seat;
    };
    const choice = { type: "radio", name: "seat", value: seat, checked: seat === this.chosen };
    const name = player ? player.name || t("seat.taken") : t("seat.free");
    return h(
      player || you ? "div" : "label",
      { "data-seat": seat },
      pawnIcon(seat),
      h("span", null, pawnName(seat)),
      h("bdi", { class: player ? "online-name" : "online-name muted" }, name),
      seat === you && h("span", { class: "muted small" }, t("player.you")),
      !player && !you && h("input", { ...choice, onchange }),
    );
  }
}
