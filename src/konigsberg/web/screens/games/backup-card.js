/** Taking all of this browser's data away as one file, and bringing such a file in. */

import { download, h } from "../../lib/dom.js";
import { importBackup, writeBackup } from "../../study/library/backup.js";
import { button } from "../../ui/controls.js";
import { dayOf } from "../../ui/played-record.js";
import { t } from "./messages.js";

// Several times what any browser stores for a site.
const MOST_BYTES = 64 * 2 ** 20;

/** @param {() => void} onImport */
export function backupCard(onImport) {
  const status = h("p", { role: "status" });
  const file = h("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    const chosen = file.files?.[0];
    if (!chosen) return;
    const outcome = importBackup(chosen.size > MOST_BYTES ? "" : await textOf(chosen));
    // Or choosing the same file again would go unnoticed.
    file.value = "";
    status.textContent = t(`backup.${outcome}`);
    status.className = `notice ${outcome === "imported" ? "good" : "bad"}`;
    onImport();
  });
  const save = () => download(`konigsberg-data-${dayOf({})}.json`, writeBackup());
  const buttons = [
    button(t("backup.export"), save, { icon: "download" }),
    button(t("backup.import"), () => file.click(), { icon: "upload" }),
  ];
  return h(
    "section",
    { class: "card stack games-backup" },
    h("h2", null, t("backup")),
    h("p", { class: "muted small" }, t("backup.about")),
    h("div", { class: "row" }, buttons, file),
    status,
  );
}

/** An editor on Windows may have saved it as UTF-16. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
