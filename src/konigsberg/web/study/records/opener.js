/** Opening a record: from a file, a drop or a paste. */

import "./records.css";
import { childController, isAbort, pause } from "../../lib/abort.js";
import { h, setChildren } from "../../lib/dom.js";
import { rulesName } from "../../lib/words.js";
import { describe, LIMITS } from "../../records/index.js";
import { button, field, select } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { findStudy, removeStudy } from "../library/studies.js";
import { t } from "./messages.js";
import { readStudy } from "./reading.js";
import { TextBox } from "./text-box.js";

/**
 * @typedef {import("../../records/index.js").Problem} Problem
 * @typedef {import("../library/study.js").Study} Study
 * @typedef {import("../../lib/dom.js").Child} Child
 * @typedef {object} Source
 * @property {File | string} content
 * @property {string} [encoding]
 * @property {() => void} [discard] removes what an earlier reading of it stored
 */

const ENCODINGS = ["utf-8", "big5", "gb18030", "utf-16", "shift_jis", "windows-1252"];
const MOST_LISTED = 100;

/** What was typed and not opened waits in the dialog, on every screen. */
let draft = "";

export class Opener {
  /** What the last reading had to say. */
  element = h("div", { class: "study-notices", role: "status" });
  #reading = new AbortController();

  /**
   * @param {object} host
   * @param {HTMLElement} host.root
   * @param {AbortSignal} host.signal
   * @param {() => import("../../rules/index.js").Rules} host.rules For a text that names none.
   * @param {(study: Study) => void} host.onOpen It stores the study.
   */
  constructor(host) {
    this.host = host;
    const { root, signal } = host;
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

  /** The dialog that offers every way in. @param {Problem[]} [problems] of the draft @param {() => void} [discard] */
  ask(problems = [], discard = undefined) {
    const [file, box] = [h("input", { type: "file", hidden: true }), new TextBox()];
    file.addEventListener(
      "change",
      () => file.files?.[0] && this.#read({ content: file.files[0] }),
    );
    box.input.value = draft;
    box.input.addEventListener("input", () => {
      draft = box.input.value;
    });
    const body = h(
      "div",
      { class: "stack study-open" },
      button(t("file"), () => file.click(), { icon: "upload" }),
      file,
      field(t("paste"), box.element),
      problems.length > 0 &&
        h("div", { class: "notice bad study-notice", role: "alert" }, listOf(problems)),
      h("p", { class: "muted" }, t("readUnder", { rules: rulesName(`${this.host.rules()}`) })),
    );
    const read = () => this.#read({ content: draft, discard });
    const actions = [button(t("readText"), read, { kind: "primary" })];
    this.dialog = openDialog({ title: t("openTitle"), body, actions, signal: this.host.signal });
    box.mark(problems.map(({ line }) => line ?? 0));
  }

  /** @param {string} tone @param {string} headline @param {Child[]} details */
  report(tone, headline, ...details) {
    const look = /** @type {const} */ ({ icon: "close", iconOnly: true, kind: "quiet" });
    const dismiss = button(t("dismiss"), () => setChildren(this.element), look);
    const content = h("div", null, h("strong", null, headline), details);
    setChildren(this.element, h("div", { class: `notice study-notice ${tone}` }, content, dismiss));
    if (tone !== "good") this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event @param {DataTransfer | null} data */
  #take(event, data) {
    const [file, ...others] = data?.files ?? [];
    const typing = event.target instanceof Element && event.target.closest("input, textarea");
    const text = typing ? "" : data?.getData("text/plain").trim();
    if (!file && !text) return;
    event.preventDefault();
    if (others.length) this.report("bad", t("oneFile"));
    else this.#read({ content: file ?? text });
  }

  /** @param {Source} source */
  async #read(source) {
    const { content, encoding } = source;
    this.#reading.abort();
    this.#reading = childController(this.host.signal);
    const { signal } = this.#reading;
    this.report("good", t("reading"));
    // One byte past the limit is enough for the reader to refuse a file.
    const given =
      typeof content === "string"
        ? content
        : await content
            .slice(0, LIMITS.bytes + 1)
            .arrayBuffer()
            .catch(() => new ArrayBuffer(0));
    const name = typeof content === "string" ? "" : content.name;
    const reading = await pause(0, signal)
      .then(() => readStudy(given, { name, encoding, rules: this.host.rules(), signal }))
      .catch((error) => (isAbort(error) ? null : Promise.reject(error)));
    if (!reading) return;
    const { study, problems } = reading;
    this.dialog?.close();
    if (typeof content === "string") draft = problems.length ? content : "";
    if (study) {
      source.discard?.();
      this.host.onOpen(study);
      this.#tell({ ...source, discard: discarder(study.id) }, reading);
    } else if (typeof content === "string") {
      setChildren(this.element);
      this.ask(problems, source.discard);
    } else this.report("bad", t("notOpened"), listOf(problems), this.#encodingChoice(source));
  }

  /** @param {Source} source @param {Awaited<ReturnType<typeof readStudy>>} reading */
  #tell(source, { study, problems, notices, encoding }) {
    const counts = { count: study?.records.length, bad: problems.length };
    const warnings = notices.filter(({ code }) => code !== "encoding-guessed");
    const guessed = warnings.length < notices.length;
    const mend = () => this.ask(problems, source.discard);
    this.report(
      counts.bad ? "bad" : notices.length ? "" : "good",
      t(counts.bad ? "someOpened" : "opened", counts),
      counts.bad > 0 && listOf(problems),
      counts.bad > 0 && typeof source.content === "string" && button(t("mend"), mend),
      guessed && h("p", null, t("guessed", { encoding })),
      Boolean(guessed || source.encoding) && this.#encodingChoice(source, encoding),
      warnings.length > 0 &&
        h(
          "details",
          { open: warnings.length <= 3 },
          h("summary", null, t("warnings", { count: warnings.length })),
          listOf(warnings),
        ),
    );
  }

  /** @param {Source} source @param {string | null} [used] */
  #encodingChoice(source, used = source.encoding) {
    const names = [...new Set([...ENCODINGS, used ?? ""])];
    const options = names.map((name) => [name, name || t("automatic")]);
    const choice = select(options, used ?? "", async (encoding) => {
      await this.#read({ ...source, encoding });
      this.element.querySelector("select")?.focus();
    });
    return field(t("encoding"), choice);
  }
}

/** Removes the study, unless it has been worked on since. @param {string} id */
function discarder(id) {
  const read = JSON.stringify(findStudy(id));
  return () => JSON.stringify(findStudy(id)) === read && removeStudy(id);
}

/** @param {Problem[]} problems */
function listOf(problems) {
  const items = problems.slice(0, MOST_LISTED).map((problem) => h("li", null, describe(problem)));
  return h("ul", null, items, problems.length > MOST_LISTED && h("li", null, "…"));
}
