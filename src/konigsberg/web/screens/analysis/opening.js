// Opening a record: from a file, a drop, a paste, or an earlier analysis.

import { getState, isAbort, request } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { button, field, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { problemText, readingErrorText } from "./problems.js";
import { t } from "./record-messages.js";
import { forgetStudy, recordOf, Study, savedStudies } from "./study.js";

/**
 * @typedef {import("./problems.js").Problem} Warning
 * @typedef {{body: Blob | string, name: string, encoding?: string}} Source
 */

const ENCODINGS = ["utf-8", "big5", "gb18030", "utf-16", "shift_jis", "windows-1252"];
const POSITION = /^\s*[a-j]{2}\/[12]\/[^/\n]*\/[^/\n]*\s*$/i;

export class Opener {
  /** What the last reading had to say. */
  element = h("div", { class: "study-notices", role: "status" });
  #reading = new AbortController();

  /**
   * @param {object} host
   * @param {HTMLElement} host.root
   * @param {AbortSignal} host.signal
   * @param {() => string} host.rules For a text that names none.
   * @param {(study: Study, isNew: boolean) => void} host.onOpen
   */
  constructor(host) {
    this.host = host;
    const { root, signal } = host;
    signal.addEventListener("abort", () => this.#reading.abort());
    document.addEventListener("paste", (event) => this.#take(event, event.clipboardData), {
      signal,
    });
    document.addEventListener("drop", (event) => this.#take(event, event.dataTransfer), { signal });
    for (const type of ["dragover", "dragleave", "drop"]) {
      const mark = (/** @type {Event} */ event) => {
        if (type === "dragover") event.preventDefault();
        root.classList.toggle("study-dropping", type === "dragover");
      };
      document.addEventListener(type, mark, { signal });
    }
  }

  /** The dialog that offers every way in. */
  ask() {
    const file = h("input", { type: "file", hidden: true });
    const text = h("textarea", { rows: 5, spellcheck: "false", placeholder: "1. DEF GCB 2. …" });
    file.addEventListener("change", () => {
      const chosen = file.files?.[0];
      if (chosen) this.#read({ body: chosen, name: chosen.name });
    });
    const read = () => this.#read({ body: text.value, name: "", encoding: "utf-8" });
    const body = h(
      "div",
      { class: "stack study-open" },
      button(t("file"), () => file.click(), { icon: "upload" }),
      file,
      field(t("paste"), text),
      h("div", { class: "row" }, button(t("readText"), read, { kind: "primary" })),
      h("p", { class: "muted" }, t("dropHint")),
      this.#recent(),
    );
    this.dialog = openDialog({ title: t("openTitle"), body, signal: this.host.signal });
  }

  #recent() {
    const items = savedStudies().map(({ id, name, date, records }) => {
      const open = () => {
        this.dialog?.close();
        this.element.replaceChildren();
        this.host.onOpen(new Study(records, { id, name }), false);
      };
      const moves = records[0]?.plies.slice(0, 3).map(({ move }) => move) ?? [];
      const title = name || moves.join(" ") || records[0]?.position || "";
      const when = new Date(date).toLocaleString(language(), {
        dateStyle: "short",
        timeStyle: "short",
      });
      const forget = () => {
        forgetStudy(id);
        item.remove();
      };
      const item = h(
        "li",
        {},
        h(
          "button",
          { type: "button", onclick: open },
          title,
          " ",
          h("span", { class: "muted" }, when),
        ),
        button(t("forget", { title }), forget, { icon: "trash", iconOnly: true, kind: "quiet" }),
      );
      return item;
    });
    const list = h("ul", { class: "study-recent" }, ...items);
    return items.length > 0 && h("div", {}, h("h3", {}, t("recent")), list);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #take(event, data) {
    const [file, ...others] = data?.files ?? [];
    const typing = event.target instanceof Element && event.target.closest("input, textarea");
    const text = typing ? "" : data?.getData("text/plain").trim();
    if (!file && !text) return;
    event.preventDefault();
    if (others.length) this.#report("bad", t("oneFile"));
    else if (file) this.#read({ body: file, name: file.name });
    else if (text) this.#read({ body: text, name: "", encoding: "utf-8" });
  }

  /** @param {Source} source */
  async #read(source) {
    this.dialog?.close();
    this.#reading.abort();
    this.#reading = new AbortController();
    this.#report("", t("reading"));
    try {
      const { games, warnings, encoding } = await this.#fetch(source, this.#reading.signal);
      const study = new Study(games, { name: source.name });
      this.host.onOpen(study, true);
      const others = warnings.filter(({ code }) => code !== "encoding-guessed");
      const unsure =
        source.body instanceof Blob && (others.length < warnings.length || source.encoding);
      this.#report(
        unsure || others.length ? "" : "good",
        t("opened", { count: games.length }),
        unsure && !source.encoding && h("p", {}, t("guessed", { encoding })),
        unsure && this.#encodingChoice(source, encoding),
        others.length > 0 && warningList(others),
      );
    } catch (error) {
      if (isAbort(error)) return;
      const choice = source.body instanceof Blob && this.#encodingChoice(source, source.encoding);
      this.#report("bad", t("notOpened"), h("p", {}, readingErrorText(error)), choice);
    }
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   * @returns {Promise<{games: import("./tree.js").GameRecord[], warnings: Warning[], encoding: string}>}
   */
  async #fetch({ body, encoding }, signal) {
    if (typeof body === "string" && POSITION.test(body)) {
      const state = await getState(
        { rules: this.host.rules(), start: body.trim(), moves: [] },
        signal,
      );
      return { games: [recordOf(state)], warnings: [], encoding: "utf-8" };
    }
    const params = { encoding };
    return (await request("records/read", { method: "POST", params, body, signal })).json();
  }

  /**
   * @param {Source} source
   * @param {string | undefined} used
   */
  #encodingChoice(source, used) {
    const names = new Set([...ENCODINGS, used ?? ""]);
    /** @type {[string, string][]} */
    const options = [...names].map((name) => [name, name || t("automatic")]);
    const choice = select(options, used ?? "", async (encoding) => {
      await this.#read({ ...source, encoding });
      this.element.querySelector("select")?.focus();
    });
    return field(t("encoding"), choice);
  }

  /**
   * @param {string} tone
   * @param {string} headline
   * @param {...(Element | false | undefined | "")} details
   */
  #report(tone, headline, ...details) {
    const dismiss = button(t("dismiss"), () => this.element.replaceChildren(), {
      icon: "close",
      iconOnly: true,
      kind: "quiet",
    });
    const content = h("div", {}, h("strong", {}, headline), ...details.map((each) => each || null));
    this.element.replaceChildren(h("div", { class: `notice ${tone}` }, content, dismiss));
    scrollTo(0, 0);
  }
}

/** @param {Warning[]} warnings */
function warningList(warnings) {
  return h(
    "details",
    { open: warnings.length <= 3 },
    h("summary", {}, t("warnings", { count: warnings.length })),
    h("ul", {}, ...warnings.map((warning) => h("li", {}, problemText(warning)))),
  );
}
