/** Beside the board: the tools, the moves, and the ways to take the game elsewhere. */

import { h } from "../../lib/dom.js";
import { fullLink, gameParams, link } from "../../lib/router.js";
import { rulesName } from "../../lib/words.js";
import { toAddress } from "../../play/address.js";
import { peopledSides, redo, undo } from "../../play/match.js";
import { button, linkButton, switchFor } from "../../ui/controls.js";
import { copyLinkButton } from "../../ui/copying.js";
import { openDialog } from "../../ui/dialog.js";
import { exportButton } from "../../ui/export.js";
import { showBoard } from "../../ui/game-layout.js";
import { t as shared } from "../../ui/game-messages.js";
import { MoveList } from "../../ui/move-list.js";
import { plainBoard } from "../../ui/preferences.js";
import { soundsOn } from "../../ui/sounds.js";
import { offerDraw, resign } from "./actions.js";
import { t } from "./messages.js";
import { openNewGame } from "./new-game.js";

/** @typedef {import("./index.js").Playing} Playing */
/** @typedef {import("./index.js").Part} Part */

/** @param {Playing} playing @returns {Part} */
export function tools(playing) {
  const { session, coach } = playing;
  const inPlay = () =>
    !session.game.outcome && peopledSides(session.match, session.game.position).length > 0;
  const hint = () => {
    showBoard(document.body);
    coach.hint();
  };
  /** @type {["undo" | "redo" | "hint" | "draw" | "resign", import("../../ui/icons.js").IconName, (playing: Playing) => unknown, () => unknown][]} */
  const offered = [
    ["undo", "undo", () => session.undo(), () => undo(session.match)],
    ["redo", "redo", () => session.redo(), () => redo(session.match)],
    ["hint", "hint", hint, () => session.personToMove],
    ["draw", "draw", offerDraw, () => session.personToMove],
    ["resign", "flag", resign, inPlay],
  ];
  // Not `disabled`, which would drop the focus of someone who undoes all the way back.
  const buttons = offered.map(([name, icon, act, possible]) =>
    button(shared(name), () => possible() && act(playing), {
      icon,
      "data-action": name,
    }),
  );

  function update() {
    for (const [index, each] of buttons.entries())
      each.setAttribute("aria-disabled", String(!offered[index][3]()));
  }

  return { element: h("div", { class: "play-tools" }, buttons), update };
}

/** @param {Playing} playing @returns {Part} */
export function moves({ session, signal }) {
  const list = new MoveList({ onSelect: (ply) => session.browse(ply), signal });
  const update = () => list.show(session.game, session.match.ply);
  return { element: list.element, update };
}

/** @param {Playing} playing @returns {Part} */
export function links(playing) {
  const { session, board, coach } = playing;
  const analyse = linkButton(shared("analyse"), "", {
    icon: "analysis",
    onclick: () => session.game.outcome || session.noteAid(),
  });
  const rules = h("a", { class: "small" });
  const buttons = [
    button(t("new"), () => openNewGame(playing), { icon: "plus", "data-action": "new" }),
    analyse,
    exportButton(exported),
    copyLinkButton(() => fullLink("play", toAddress(session.match))),
    button(t("options"), openOptions, { icon: "settings" }),
  ];

  function exported() {
    const { match, game } = session;
    const position = game.positions[match.ply];
    const walk = position.fault(board.walk) ? "" : board.walk;
    const ending = { result: game.result, reason: game.outcome?.reason ?? null };
    return { ...match, ...ending, position: String(position), walk };
  }

  function openOptions() {
    const looks = [
      switchFor(t("options.sounds"), soundsOn),
      switchFor(t("options.plain"), plainBoard),
    ];
    openDialog({ title: t("options"), body: [...coach.options(), ...looks] });
  }

  function update() {
    const { match } = session;
    const ply = session.browsing ? match.ply : null;
    analyse.href = link("analysis", { ...gameParams(match), ...match.declared, ply });
    const { players, together } = session.game.rules;
    rules.href = link("rules", { variants: (players !== "2" || together) && 1 });
    rules.textContent = rulesName(match.rules);
  }

  const element = h(
    "div",
    { class: "play-links" },
    h("div", { class: "play-tools" }, buttons),
    rules,
  );
  return { element, update };
}
