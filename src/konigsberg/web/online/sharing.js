/** A link to hand to another device, with its QR code. */

import { copyLinkButton, linkField } from "../ui/copying.js";
import "./online.css";
import { h } from "../lib/dom.js";
import { field, select } from "../ui/controls.js";
import { t } from "./messages.js";

/** @param {{reach: string, links: {url: string, qr: string}[]}} addresses @param {string} label the link's */
export function sharing({ reach, links }, label) {
  const warning = unreachableNotice(reach);
  const address = linkField(label);
  const code = h("img", { class: "online-qr", alt: t("link.qr"), hidden: Boolean(warning) });

  /** @param {string} index */
  function choose(index) {
    ({ url: address.value, qr: code.src } = links[Number(index)]);
  }

  choose("0");
  const hosts = links.map(({ url }, index) => [`${index}`, new URL(url).host]);
  const copier = copyLinkButton(() => address.value, { kind: "primary" });
  return h(
    "div",
    { class: "stack" },
    warning,
    code,
    h("div", { class: "online-link" }, address, copier),
    reach === "network" && h("p", { class: "muted small" }, t("link.network")),
    links.length > 1 && field(t("link.others"), select(hosts, "0", choose)),
  );
}

/** @param {string} reach @returns {HTMLElement | null} what to do, if no other device can reach the server */
export function unreachableNotice(reach) {
  if (reach !== "loopback" && reach !== "no-network") return null;
  return h(
    "div",
    { class: "notice bad stack online-unreachable" },
    h("p", null, h("strong", null, t("reach.none")), " ", t(`reach.${reach}`)),
    reach === "loopback" && h("code", null, "konigsberg serve --host 0.0.0.0"),
    h("p", { class: "small" }, t("reach.proxy")),
  );
}
