/** Runs the lab's questions, and shows how far they are. Those that take minutes wait for leave. */

import { sharedEngine } from "../../engine/index.js";
import { agendaOf, askAll } from "../../lab/agenda.js";
import { childController, isAbort } from "../../lib/abort.js";
import { h } from "../../lib/dom.js";
import { fullLink } from "../../lib/router.js";
import { errorText } from "../../lib/words.js";
import { button, complaint } from "../../ui/controls.js";
import { copyLinkButton } from "../../ui/copying.js";
import { t } from "./messages.js";

/**
 * @param {import("../../lab/inquiry.js").Inquiry[]} inquiries @param {import("./parts.js").Display} display
 * @param {import("../../lib/query.js").Params} address @param {AbortSignal} signal
 */
export function progressBar(inquiries, display, address, signal) {
  const agenda = agendaOf(inquiries);
  let allowed = agenda.filter(({ slow }) => !slow);
  /** @type {AbortController | null} */
  let running = null;
  let failure = "";

  async function run() {
    running?.abort();
    const mine = childController(signal);
    [running, failure] = [mine, ""];
    display.refresh();
    const onAnswer = () => display.refreshSoon();
    try {
      await askAll(allowed, sharedEngine(), { signal: mine.signal, onAnswer });
    } catch (error) {
      if (!isAbort(error)) failure = errorText(error);
    }
    if (running === mine) running = null;
    display.refresh();
  }

  function allowSlow() {
    allowed = agenda;
    run();
  }

  const held = () => allowed !== agenda && agenda.some((each) => each.slow && !each.done());

  function state() {
    if (running) return "running";
    if (allowed.some((each) => !each.done())) return "stopped";
    return held() ? "held" : "done";
  }

  const status = h("span", { role: "status" });
  const meter = h("progress", { max: effortOf(agenda), "aria-label": t("progress") });
  const toggle = button("", () => (running ? running.abort() : run()), { "data-action": "run" });
  const copier = copyLinkButton(() => fullLink("lab", address));
  const bar = h("div", { class: "lab-progress" }, h("div", null, status, meter), toggle, copier);
  display.watch(state, (now) => {
    bar.dataset.state = now;
    status.textContent = t(`state.${now}`);
    toggle.textContent = t(now === "running" ? "stop" : "resume");
    toggle.hidden = now === "done" || now === "held";
  });
  display.watch(
    () => effortOf(agenda.filter((each) => each.done())),
    (count) => meter.setAttribute("value", `${count}`),
  );

  const warnings = inquiries
    .filter(({ slow }) => slow)
    .map(({ rules }) => t("slow", { board: rules.board }));
  const warning = h(
    "div",
    { class: "notice stack" },
    [...new Set(warnings)].map((text) => h("p", null, text)),
    h("div", null, button(t("slow.start"), allowSlow, { icon: "clock", "data-action": "slow" })),
  );
  const trouble = display.live(
    complaint(),
    () => failure,
    (text) => text || null,
  );
  display.watch(held, (waits) => warning.toggleAttribute("hidden", !waits));

  // A search cannot be kept half done, so the browser asks before minutes of it are lost.
  const guard = (/** @type {BeforeUnloadEvent} */ event) => {
    if (!running || !allowed.some((each) => each.slow && !each.done())) return;
    event.preventDefault();
    event.returnValue = true; // Before Chrome 119, only this asks.
  };
  addEventListener("beforeunload", guard, { signal });
  run();
  return [bar, warning, trouble];
}

/** @param {import("../../lab/agenda.js").Question[]} questions */
function effortOf(questions) {
  return questions.reduce((sum, { effort = 1 }) => sum + effort, 0);
}
