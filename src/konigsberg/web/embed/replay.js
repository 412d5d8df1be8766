/** A record to step through, with its comments and variations. It needs no engine. */

import { BoardView } from "../board/view.js";
import { h, setChildren } from "../lib/dom.js";
import { inLanguage } from "../lib/i18n.js";
import { openGame, readGame } from "../lib/query.js";
import { describe, read, recordOf } from "../records/index.js";
import { GameTree, playersIn } from "../study/tree/tree.js";
import { TreeView } from "../study/tree/view.js";
import { select } from "../ui/controls.js";
import { t } from "./messages.js";
import { announcement, players, rulesNote } from "./parts.js";

/** @typedef {import("../study/tree/node.js").TreeNode} TreeNode */

/** @param {import("./element.js").Embedding} embedding */
export function mount({ root, params, text, language, signal }) {
  const { records, problems } = recordsOf(text, params);
  const faults = problems.map((each) => h("p", { class: "notice bad small" }, describe(each)));
  if (records.length === 0) return setChildren(root, faults);

  let tree = new GameTree(records[0]);
  const board = new BoardView({ signal, language, controls: false });
  const view = new TreeView({ goTo, keys: root, signal });
  const [head, verdict] = [h("div"), h("div", { role: "status" })];

  /** @param {TreeNode} node */
  function goTo(node) {
    inLanguage(language, () => {
      const game = tree.game(node);
      board.show(game, { playable: false });
      view.show(tree, node);
      setChildren(head, players(playersIn(tree.tags), game.rules), rulesNote(game.rules));
      setChildren(verdict, announcement(game.outcome ?? node.declared, game.rules));
    });
  }

  /** @param {string} index */
  function choose(index) {
    tree = new GameTree(records[Number(index)]);
    goTo(tree.root);
  }

  const titles = records.map(({ tags }, index) => {
    const names = playersIn(tags).filter(Boolean).join(" – ");
    return [`${index}`, `${t("game", { number: index + 1 })} ${names}`];
  });
  const games = records.length > 1 && select(titles, "0", choose, { "aria-label": t("games") });
  root.classList.add("embed-replay");
  root.tabIndex = -1;
  setChildren(root, games, head, board.element, view.steps, view.moves, verdict, faults);
  const line = [tree.root, ...tree.root.last().path()];
  goTo(line[Math.min(Number(params.get("ply")), line.length - 1)] ?? tree.root);
}

/** @param {string} text @param {URLSearchParams} params */
function recordsOf(text, params) {
  const line = readGame(params);
  if (text) {
    const placed = params.has("position") && !text.includes("[Position");
    return read(placed ? `[Position "${line.start}"]\n${text}` : text, { rules: line.rules });
  }
  const { game, fault } = openGame(line);
  if (fault) throw fault;
  return { records: [recordOf(game)], problems: [] };
}
