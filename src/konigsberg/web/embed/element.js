/** `<konigsberg-board>`. All that it draws and hears stays in its shadow root. */

import { complaint } from "../ui/controls.js";
import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/dialog.css";
import "../styles/move-list.css";
import "../styles/board.css";
import "../styles/board-art.css";
import "../study/tree/tree.css";
import "./embed.css";
import { isAbort } from "../lib/abort.js";
import { h, setChildren } from "../lib/dom.js";
import { language as currentLanguage, inLanguage } from "../lib/i18n.js";
import { errorText } from "../lib/words.js";
import { guardTaps } from "../ui/taps.js";
import { t } from "./messages.js";
import { recordIn } from "./record-text.js";

/**
 * @typedef {object} Embedding what a mode is given
 * @property {HTMLElement} root
 * @property {URLSearchParams} params the element's attributes
 * @property {string} text its record
 * @property {string | undefined} language
 * @property {AbortSignal} signal
 */

const NAME = "konigsberg-board";
const PARAMETERS =
  "mode rules position moves first second third fourth seed ply puzzle lang theme".split(" ");
/** @type {Record<string, () => Promise<{mount: (embedding: Embedding) => unknown}>>} */
const MODES = {
  play: () => import("./play.js"),
  replay: () => import("./replay.js"),
  puzzle: () => import("./puzzle.js"),
};
// The host may set the element's size and margins. Nothing that it sets is inherited past `.embed`.
const HOST_STYLES =
  ":host{display:block;width:100%;max-width:560px;margin:1em auto}:host([hidden]){display:none}";

export function defineElement() {
  if (customElements.get(NAME)) return;
  customElements.define(
    NAME,
    class extends HTMLElement {
      static observedAttributes = PARAMETERS;
      #refresh = attach(this);

      connectedCallback() {
        this.#refresh();
      }

      disconnectedCallback() {
        this.#refresh();
      }

      attributeChangedCallback() {
        this.#refresh();
      }
    },
  );
}

/** @param {HTMLElement} element @returns {() => void} brings the board up to date with the element */
function attach(element) {
  const shadow = element.attachShadow({ mode: "open" });
  const frame = h("div", { class: "embed" });
  shadow.append(frame);
  addStyles(shadow);
  guardTaps(shadow);
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  let [shown, leaving] = ["", new AbortController()];

  function applyTheme() {
    const theme = element.getAttribute("theme");
    const dark = theme === "dark" || (theme === "auto" && darkness.matches);
    frame.dataset.theme = dark ? "dark" : "light";
  }

  function update() {
    applyTheme();
    const given = PARAMETERS.filter((name) => name !== "theme" && element.getAttribute(name));
    const params = new URLSearchParams(
      given.map((name) => [name, `${element.getAttribute(name)}`]),
    );
    const text = recordIn(element);
    // So a game outlasts a move of its element within the page, and a change of theme.
    const wanted = element.isConnected ? `${params} ${text}` : "";
    if (wanted === shown) return;
    shown = wanted;
    leaving.abort();
    leaving = new AbortController();
    if (!wanted) return;
    const { signal } = leaving;
    darkness.addEventListener("change", applyTheme, { signal });
    const language = element.closest("[lang]")?.getAttribute("lang") ?? undefined;
    const root = h("div", { class: "stack", lang: inLanguage(language, currentLanguage) });
    setChildren(frame, root);
    mount({ root, params, text, language, signal });
  }

  // Later, so that several changes count as one, and the parser has reached the element's text.
  const refresh = () => queueMicrotask(update);
  const watched = { childList: true, characterData: true, subtree: true };
  new MutationObserver(refresh).observe(element, watched);
  return refresh;
}

/** @param {Embedding} embedding */
async function mount(embedding) {
  const { root, params, text, language, signal } = embedding;
  /** @param {() => string} write */
  const complain = (write) => setChildren(root, complaint(inLanguage(language, write)));
  const mode = params.get("mode")?.trim().toLowerCase() ?? (text ? "replay" : "play");
  if (!Object.hasOwn(MODES, mode)) return complain(() => t("mode", { mode }));
  try {
    const module = await MODES[mode]();
    if (!signal.aborted) await inLanguage(language, () => module.mount(embedding));
  } catch (error) {
    if (!isAbort(error)) complain(() => errorText(error));
  }
}

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** A sheet made by script is shared, and no content security policy forbids it. @param {ShadowRoot} shadow */
function addStyles(shadow) {
  const styles = HOST_STYLES + BUILT_STYLES;
  if (!("adoptedStyleSheets" in document) || !("replaceSync" in CSSStyleSheet.prototype)) {
    return shadow.prepend(h("style", null, styles));
  }
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  shadow.adoptedStyleSheets = [sheet];
}
