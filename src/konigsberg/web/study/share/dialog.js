/** Taking a game away: as a link, a picture, a record, or a board for someone's page. */

import "./share.css";
import { snippet } from "../../embed/snippet.js";
import { childController, isAbort } from "../../lib/abort.js";
import { scriptAddress } from "../../lib/assets.js";
import { copyText, download, h } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";
import { fullLink, gameParams } from "../../lib/router.js";
import { errorText } from "../../lib/words.js";
import { gif, png, svg } from "../../pictures/index.js";
import { describe, RecordError, write } from "../../records/index.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fileStem } from "../library/download.js";
import { fragmentOf } from "./fragment.js";
import { t } from "./messages.js";

/**
 * @typedef {object} Shared
 * @property {import("../tree/tree.js").GameTree} tree
 * @property {import("../tree/node.js").TreeNode} node the move on the board
 * @property {string} [name] for the link and for files
 * @property {string} [stem] for files, in place of the name
 * @property {string} [walk] to draw on the picture, if it is a legal move
 * @property {() => void} [save] downloads the record, where there is more than this game
 *
 * @typedef {(label: string, icon: import("../../ui/icons.js").IconName, work: () => unknown) => HTMLElement} Action
 */

// Chat programs cut a message at some 2,000 to 5,000 characters.
const LONG_LINK = 2000;
const THIS_DEVICE = /^(|localhost|127\..*|\[::1\])$/;

/** @param {Shared} shared */
export function openSharing(shared, title = t("share")) {
  const closing = childController();
  const status = h("p", { class: "share-status small", role: "status" });
  /** @type {Action} Its work gives what to say, if that is not that a file was saved. */
  const action = (label, icon, work) => {
    const run = async () => {
      status.textContent = t("working");
      try {
        status.textContent = `${(await work()) ?? t("saved")}`;
      } catch (error) {
        if (!isAbort(error)) status.textContent = failureText(error);
      }
    };
    return button(label, run, { icon });
  };
  const stem = shared.stem ?? fileStem(shared.name ?? "");
  const parts = /** @type {const} */ ([
    ["link", () => linkPart(shared, action)],
    ["diagram", () => picturePart(shared, action, stem, closing.signal)],
    ["record", () => recordPart(shared, action, stem)],
    ["snippet", () => snippetPart(shared, action)],
  ]);
  const body = parts.map(([name, make]) => {
    const section = h("section", { class: "share-part" }, h("h3", null, t(name)));
    try {
      section.append(...make());
    } catch (error) {
      section.append(note(failureText(error)));
    }
    return section;
  });
  const dialog = openDialog({ title, body });
  // Outside the part that scrolls, so that it is always seen and covers nothing.
  dialog.append(status);
  dialog.addEventListener("close", () => closing.abort());
}

/** @param {Shared} shared @param {Action} action */
function linkPart({ tree, node, name }, action) {
  const url = fullLink("analysis") + fragmentOf(tree, node, name);
  const send = () => navigator.share({ url }).catch(() => {});
  const warning = THIS_DEVICE.test(location.hostname) ? "local" : url.length > LONG_LINK && "long";
  const buttons = [
    action(t("copyLink"), "link", () => copy(url)),
    "share" in navigator && button(t("send"), send, { icon: "share" }),
  ];
  return [row(shown(t("link"), url), ...buttons), note(t(`link.${warning || "about"}`))];
}

/** @param {Shared} shared @param {Action} action @param {string} stem @param {AbortSignal} signal */
function picturePart({ tree, node, walk: traced }, action, stem, signal) {
  const { position, positions } = tree.game(node);
  const walk = traced && !position.fault(traced) ? traced : undefined;
  const look = { walk, lastMove: node.move || undefined, before: positions.at(-2) };
  const image = h("img", { alt: t("diagram"), class: "share-picture" });
  /** A chat program's own browser downloads nothing, but saves a picture that is held. @param {Blob} blob */
  const preview = (blob) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => image.setAttribute("src", `${reader.result}`));
    reader.readAsDataURL(blob);
    return blob;
  };
  const still = png(position, look).then(preview);
  still.catch(() => image.remove());
  const makers = {
    png: () => still,
    svg: () => new Blob([svg(position, look)], { type: "image/svg+xml" }),
    gif: () => gif(tree.game(node.last()), { signal }).then(preview),
  };
  const buttons = Object.entries(makers).map(([format, make]) =>
    action(format.toUpperCase(), "image", async () => download(`${stem}.${format}`, await make())),
  );
  return [h("div", { class: "share-pictures" }, image, buttons), note(t("diagram.about"))];
}

/** @param {Shared} shared @param {Action} action @param {string} stem */
function recordPart({ tree, node, save }, action, stem) {
  const text = () => write(tree.record());
  const buttons = [
    action(t("download"), "download", save ?? (() => download(`${stem}.kgn`, text()))),
    action(t("copyRecord"), "copy", () => copy(text())),
    action(t("copyPosition"), "copy", () => copy(`${tree.game(node).position}`)),
  ];
  return [row(...buttons)];
}

/** @param {Shared} shared @param {Action} action */
function snippetPart({ tree }, action) {
  const script = scriptAddress();
  if (!script) return [note(t("snippet.local"))];
  const { root, start } = tree;
  // An empty board has nothing to replay, so readers get to play it.
  const empty = !root.children.length && !root.comment && !start.bridges.size;
  const game = empty
    ? { ...gameParams({ rules: `${start.rules}`, start: `${start}` }), second: "perfect" }
    : { record: write(tree.record()) };
  const html = snippet({ script, ...game, lang: language() });
  const copier = action(t("copySnippet"), "copy", () => copy(html));
  const about = THIS_DEVICE.test(location.hostname) ? "snippet.local" : "snippet.about";
  return [row(shown("HTML", html), copier), note(t(about))];
}

/** A text to copy by hand, where the browser forbids the button. @param {string} label @param {string} text */
function shown(label, text) {
  const area = h("textarea", { readonly: true, rows: 1, wrap: "off", "aria-label": label }, text);
  area.addEventListener("focus", () => area.select());
  return area;
}

/** @param {string} text */
async function copy(text) {
  return t((await copyText(text)) ? "copied" : "notCopied");
}

/** @param {(Element | false)[]} parts */
function row(...parts) {
  return h("div", { class: "row" }, parts);
}

/** @param {string} text */
function note(text) {
  return h("p", { class: "muted small" }, text);
}

/** @param {unknown} error */
function failureText(error) {
  return error instanceof RecordError ? describe(error) : errorText(error);
}
