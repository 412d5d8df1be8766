/** Beside the board: the players, whose turn it is, the moves, and the buttons. */

import { parsePosition } from "../../board/position.js";
import { copyText, h, setChildren } from "../../lib/dom.js";
import { formatNumber } from "../../lib/i18n.js";
import { gameParams, link } from "../../lib/router.js";
import { rulesName, sideName } from "../../lib/words.js";
import { button, linkButton, select } from "../../ui/controls.js";
import { exportButton } from "../../ui/export.js";
import { t as shared } from "../../ui/game-messages.js";
import { pawnIcon } from "../../ui/icons.js";
import { MoveList } from "../../ui/move-list.js";
import { toast } from "../../ui/toast.js";
import { hint, offerDraw, resign } from "./actions.js";
import { endingCard } from "./cards.js";
import { cutTo, people, redo, seatOf, toAddress, undo } from "./match.js";
import { t } from "./messages.js";
import { openNewGame, seatChoices } from "./new-game.js";
import { warningSwitch } from "./warning.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {{element: HTMLElement, update: () => void}} Part */

/** @param {Session} session */
export function panel(session) {
  const table = group("card play-table", [status(session), player(session, 1), player(session, 2)]);
  return group("panel play-panel", [
    ending(session),
    table,
    tools(session),
    moves(session),
    links(session),
  ]);
}

/** @param {string} classes @param {Part[]} parts @returns {Part} */
function group(classes, parts) {
  const elements = parts.map((part) => part.element);
  return {
    element: h("div", { class: classes }, elements),
    update() {
      for (const part of parts) part.update();
    },
  };
}

/** @param {Session} session @returns {Part} */
function ending(session) {
  const element = h("div");
  let shown = "";

  function update() {
    const { ending, state } = session;
    const wanted = ending ? JSON.stringify([ending, state.position, state.moves]) : "";
    element.hidden = !ending;
    if (wanted !== shown) setChildren(element, ending && endingCard(session, ending));
    shown = wanted;
  }

  return { element, update };
}

/** @param {Session} session @param {1 | 2} side @returns {Part} */
function player(session, side) {
  const effort = h("small", { class: "play-effort muted" });
  const attributes = { "aria-label": t("seat", { side: sideName(side) }) };
  const seat = select(seatChoices(), "human", reseat, attributes);
  const name = h("b", null, sideName(side));
  const element = h(
    "div",
    { class: `play-player side-${side}` },
    pawnIcon(side),
    name,
    seat,
    effort,
  );

  /** @param {string} chosen */
  function reseat(chosen) {
    delete session.efforts[side];
    session.set({ ...session.match, [side === 1 ? "first" : "second"]: chosen, paused: false });
  }

  function update() {
    seat.value = seatOf(session.match, side);
    element.classList.toggle("to-move", !session.ending && session.state.turn === side);
    const last = session.efforts[side];
    const seconds = last && formatNumber(Math.max(last.seconds, 0.001));
    effort.textContent = last ? t("effort", { nodes: formatNumber(last.nodes), seconds }) : "";
  }

  return { element, update };
}

/** @param {Session} session @returns {Part} */
function status(session) {
  const text = h("p", { role: "status" });
  const toggle = () => session.set({ ...session.match, paused: !session.match.paused });
  const pauser = button(t("pause"), toggle);
  const takeOver = () => session.set({ ...cutTo(session.match, session.match.ply), paused: false });
  const fromHere = button(t("fromHere"), takeOver);
  const element = h("div", { class: "play-status" }, text, pauser, fromHere);

  function sentence() {
    const { match, state, activity } = session;
    const side = sideName(state.turn);
    if (session.browsing)
      return t("status.browsing", { ply: match.ply, count: match.moves.length });
    if (activity) return t(`status.${activity}`, { side });
    if (!session.personToMove) return t("status.paused");
    const turn = shared(people(match).length === 1 ? "turn.yours" : "turn.theirs", { side });
    return state.must_build ? turn + t("status.mustBuild") : turn;
  }

  function update() {
    const { match, browsing, personToMove } = session;
    element.hidden = Boolean(session.ending) && !browsing;
    element.classList.toggle("busy", session.activity !== "");
    if (text.textContent !== sentence()) text.textContent = sentence();
    pauser.hidden = browsing || personToMove || !(match.paused || people(match).length === 0);
    pauser.textContent = t(match.paused ? "resume" : "pause");
    fromHere.hidden = !browsing;
  }

  return { element, update };
}

/** @param {Session} session @returns {Part} */
function tools(session) {
  /** @param {typeof undo} change */
  const apply = (change) => () => session.set(change(session.match) ?? session.match);
  const inPlay = () => session.settled && !session.ending && people(session.match).length > 0;
  /** @type {["undo" | "redo" | "hint" | "draw" | "resign", import("../../ui/icons.js").IconName, (session: Session) => unknown, () => unknown][]} */
  const offered = [
    ["undo", "undo", apply(undo), () => undo(session.match)],
    ["redo", "redo", apply(redo), () => redo(session.match)],
    ["hint", "hint", hint, () => session.personToMove],
    ["draw", "draw", offerDraw, () => session.personToMove],
    ["resign", "flag", resign, inPlay],
  ];
  // Not `disabled`, which would drop the focus of someone who undoes all the way back.
  const buttons = offered.map(([name, icon, act, possible]) =>
    button(t.has(name) ? t(name) : shared(name), () => possible() && act(session), {
      icon,
      "data-action": name,
    }),
  );

  function update() {
    for (const [index, each] of buttons.entries()) each.ariaDisabled = String(!offered[index][3]());
  }

  return { element: h("div", { class: "play-tools" }, buttons), update };
}

/** @param {Session} session @returns {Part} */
function moves(session) {
  const onSelect = (/** @type {number} */ ply) => session.set({ ...session.match, ply });
  const list = new MoveList({ onSelect, signal: session.leaving });

  function update() {
    const { moves, ply, start } = session.match;
    list.show(moves, ply, { firstTurn: parsePosition(start).turn });
  }

  return { element: list.element, update };
}

/** @param {Session} session @returns {Part} */
function links(session) {
  const analyse = linkButton(t("analyse"), "", { icon: "analysis", iconOnly: true });
  const rules = h("a", { class: "small", href: link("rules") });
  const buttons = [
    button(t("new"), () => openNewGame(session), { icon: "plus", "data-action": "new" }),
    analyse,
    exportButton(exported, { iconOnly: true }),
    button(t("share"), share, { icon: "link", iconOnly: true }),
  ];

  function exported() {
    const { match, state, board, ending } = session;
    const walk = state.legal.includes(board.walk) ? board.walk : "";
    const position = state.positions[match.ply];
    return { ...match, result: "*", reason: null, ...ending, position, walk };
  }

  async function share() {
    const copied = await copyText(
      new URL(link("play", toAddress(session.match)), location.href).href,
    );
    toast(t(copied ? "share.done" : "share.failed"));
  }

  function update() {
    const { match } = session;
    const ply = session.browsing ? match.ply : null;
    analyse.href = link("analysis", { ...gameParams(match), ...match.declared, ply });
    rules.textContent = rulesName(match.rules);
  }

  const element = h(
    "div",
    { class: "play-links" },
    h("div", { class: "row" }, buttons),
    warningSwitch(),
    rules,
  );
  return { element, update };
}
