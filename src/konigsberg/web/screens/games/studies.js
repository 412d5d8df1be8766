/** The studies kept in this browser, with the bare lines of moves set apart. */

import { h } from "../../lib/dom.js";
import { gameParams, link } from "../../lib/router.js";
import { errorText } from "../../lib/words.js";
import { downloadStudy } from "../../study/library/download.js";
import {
  findStudy,
  isScratch,
  listStudies,
  removeStudy,
  saveStudy,
} from "../../study/library/studies.js";
import { playersIn } from "../../study/tree/tree.js";
import { button, field, linkButton } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { toast, undoToast } from "../../ui/toast.js";
import { CardList, card, invitation } from "./cards.js";
import { t } from "./messages.js";

/** @typedef {import("../../study/library/studies.js").StoredStudy} StoredStudy */

const MOVES_IN_TITLE = 3;
const SUMMARY_LENGTH = 80;

/** @param {() => void} changed */
export function keptStudies(changed) {
  /** @param {StoredStudy[]} listed @param {string} text */
  function remove(listed, text) {
    const studies = listed.map((study) => findStudy(study.id) ?? study);
    for (const { id } of studies) removeStudy(id);
    changed();
    undoToast(text, () => {
      for (const study of studies) if (!findStudy(study.id)) saveStudy(study);
      changed();
    });
  }

  /** @param {StoredStudy} study */
  function cardOf(study) {
    const [{ rules, position: start, plies }] = study.records;
    const line = { rules, start, moves: plies.map(({ move }) => move) };
    const title = titleOf(study);
    const actions = [
      linkButton(t("open"), link("analysis", { ...gameParams(line), study: study.id })),
      button(t("rename"), () => rename(study, changed), { icon: "edit", iconOnly: true }),
      button(t("download"), () => save(study), { icon: "download", iconOnly: true }),
      button(t("remove"), () => remove([study], t("removed.study", { title })), {
        icon: "trash",
        iconOnly: true,
      }),
    ];
    const parts = { title: h("bdi", null, title), summary: summaryOf(study), actions };
    return card({ ...line, date: study.date }, parts);
  }

  const clear = () => remove(listStudies().filter(isScratch), t("removed.scratch"));
  const clearer = button(t("clear"), clear, { icon: "trash" });
  const written = new CardList((count) => t("studies", { count }), cardOf);
  const scratch = new CardList((count) => t("scratch", { count }), cardOf, clearer);
  const analyse = linkButton(t("analyse"), link("analysis"), { icon: "analysis", kind: "primary" });
  const none = invitation(t("none.studies"), analyse);

  function draw() {
    const studies = listStudies();
    written.show(studies.filter((study) => !isScratch(study)));
    scratch.show(studies.filter(isScratch));
    none.hidden = studies.length > 0;
  }

  return { element: h("div", { class: "stack" }, written.element, scratch.element, none), draw };
}

/** @param {StoredStudy} study */
function titleOf({ name, records: [{ tags, plies, position }] }) {
  const players = playersIn(tags).filter(Boolean).join(" – ");
  const moves = plies.slice(0, MOVES_IN_TITLE).map(({ move }) => move);
  return name || players || moves.join(" ") || position;
}

/** How many games it has, or else its first comment. @param {StoredStudy} study */
function summaryOf({ records }) {
  if (records.length > 1) return t("games", { count: records.length });
  const comment = [
    ...([records[0], ...records[0].plies].find((each) => each.comment)?.comment ?? ""),
  ];
  return comment.slice(0, SUMMARY_LENGTH).join("") + (comment.length > SUMMARY_LENGTH ? "…" : "");
}

/** @param {StoredStudy} study */
function save(study) {
  try {
    downloadStudy(study);
  } catch (error) {
    toast(errorText(error), "bad");
  }
}

/** @param {StoredStudy} study @param {() => void} changed */
function rename(study, changed) {
  const input = h("input", { type: "text", autocomplete: "off", autofocus: true });
  input.value = study.name;
  const keep = (/** @type {Event} */ event) => {
    event.preventDefault();
    saveStudy({ ...(findStudy(study.id) ?? study), name: input.value.trim() });
    dialog.close();
    changed();
  };
  const body = h("form", { onsubmit: keep }, field(t("name"), input));
  const actions = [button(t("save"), keep, { kind: "primary" })];
  const dialog = openDialog({ title: t("rename"), body, actions });
}
