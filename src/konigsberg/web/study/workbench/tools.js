/** The analysis board's options, and the ways that lead away from it. */

import { h, setChildren } from "../../lib/dom.js";
import { gameParams, link } from "../../lib/router.js";
import { store } from "../../lib/storage.js";
import { button, checkbox, linkButton } from "../../ui/controls.js";
import { t as shared } from "../../ui/game-messages.js";
import { playLink } from "../links.js";
import { t as sharing } from "../share/messages.js";
import { t } from "./messages.js";

const DEFAULTS = { engine: true, badges: true, grouped: true, reach: false };
const OPTIONS = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));
const stored = store("analysis", 1, DEFAULTS);

export class Tools {
  options = { ...DEFAULTS, ...stored.read() };
  #links = h("div", { class: "study-actions" });

  /**
   * @param {object} host
   * @param {(name: keyof typeof DEFAULTS) => void} host.onOption
   * @param {() => void} host.open
   * @param {() => void} host.share
   */
  constructor({ onOption, open, share }) {
    this.actions = h(
      "div",
      { class: "study-actions" },
      button(t("open"), open, { icon: "upload" }),
      linkButton(t("studies"), link("games", { tab: "studies" }), { icon: "games" }),
      button(sharing("share"), share, { icon: "share" }),
    );
    const boxes = OPTIONS.map((name) =>
      checkbox(t(name), this.options[name], (checked) => {
        this.options[name] = checked;
        stored.update((options) => ({ ...options, [name]: checked }));
        onOption(name);
      }),
    );
    const options = h("div", { class: "study-options" }, boxes);
    this.element = h("div", { class: "stack" }, this.#links, options);
  }

  /** @param {import("../../lib/query.js").Line} line @param {import("../../rules/index.js").Game} game the same */
  show(line, { position, outcome }) {
    const { rules } = line;
    const setUp = gameParams({ rules, start: `${position}` });
    setChildren(
      this.#links,
      !outcome &&
        linkButton(shared("playFromHere"), playLink(line, position.turn), { icon: "play" }),
      linkButton(t("edit"), link("editor", setUp), { icon: "edit" }),
      linkButton(t("fresh"), link("analysis", gameParams({ rules })), { icon: "plus" }),
    );
  }
}
