import { h } from "../lib/dom.js";
import { button } from "./controls.js";
import { t } from "./messages.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * A modal dialog, which leaves the document when it closes.
 * @param {{title: string, body: Child | Child[], actions?: Child[], signal?: AbortSignal}} content
 */
export function openDialog({ title, body, actions = [], signal }) {
  const close = () => dialog.close();
  const closer = button(t("close"), close, { icon: "close", iconOnly: true, kind: "quiet" });
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "dialog-head" }, h("h2", null, title), closer),
    h("div", { class: "dialog-body stack" }, body),
    actions.length > 0 && h("div", { class: "dialog-actions row" }, actions),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The dialog itself is hit only on its backdrop.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
  signal?.addEventListener("abort", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {string} title @param {string | Node} text @param {string} yesLabel @param {string} [noLabel] @param {AbortSignal} [signal] @returns {Promise<boolean>} */
export function confirmDialog(title, text, yesLabel, noLabel = t("cancel"), signal = undefined) {
  const dialog = openDialog({
    title,
    signal,
    body: text instanceof Node ? text : h("p", null, text),
    actions: [
      button(noLabel, () => dialog.close(), { autofocus: true }),
      button(yesLabel, () => dialog.close("yes"), { kind: "primary" }),
    ],
  });
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
