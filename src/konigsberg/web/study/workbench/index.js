/** The analysis board: it holds the open study, and keeps the board and every panel in step with it. */

import { whyEnded } from "../../ui/ending.js";
import { t as shared } from "../../ui/game-messages.js";
import "../tree/tree.css";
import "./workbench.css";
import { reachOf } from "../../board/overlays.js";
import { BoardView } from "../../board/view.js";
import { Why } from "../../coach/why.js";
import { childController } from "../../lib/abort.js";
import { h, hasFocus, setChildren } from "../../lib/dom.js";
import { replaceParams, setTitle } from "../../lib/router.js";
import { pawnName } from "../../lib/words.js";
import { button, segmented } from "../../ui/controls.js";
import { gameLayout, showBoard } from "../../ui/game-layout.js";
import { undoToast } from "../../ui/toast.js";
import { Explorer } from "../analysis/explorer.js";
import { arrange } from "../analysis/parts.js";
import { addressOf } from "../library/address.js";
import { downloadStudy } from "../library/download.js";
import { watchStudy } from "../library/studies.js";
import { Opener } from "../records/opener.js";
import { gameChoice, recordPanel } from "../records/panel.js";
import { ReviewPanel } from "../review/panel.js";
import { openSharing } from "../share/dialog.js";
import { TreeView } from "../tree/view.js";
import { t } from "./messages.js";
import { Standing } from "./standing.js";
import { Tools } from "./tools.js";

/**
 * @typedef {import("../tree/node.js").TreeNode} TreeNode
 * @typedef {import("../library/study.js").Study} Study
 * @typedef {"values" | "review" | "record"} Tab
 */

const TABS = /** @type {const} */ (["values", "review", "record"]);

export class Workbench {
  /** Aborts when the board moves on. */
  #visit = new AbortController();
  /** Aborts when another study is opened. */
  #watching = new AbortController();
  /** @type {Explorer | null} */
  #explorer = null;
  /** In simultaneous play, Cube's walk while Cylinder's is entered. */
  #firstPick = "";
  #standing = new Standing();
  #unsaved = h("div", { class: "notice bad study-notice", role: "alert", hidden: true });
  #games = h("div", { class: "study-games" });
  #edits = h("div", { class: "study-edits" });
  #tabBody = h("div");

  /**
   * @param {import("../../lib/router.js").Screen} screen
   * @param {Study} study
   * @param {Tab} firstTab
   */
  constructor({ root, params, signal }, study, firstTab) {
    this.signal = signal;
    this.study = study;
    this.firstTab = firstTab;
    this.tab = TABS.find((tab) => tab === params.get("tab")) ?? firstTab;
    const onEdit = () => this.#edited();
    this.board = new BoardView({
      signal,
      onMove: (walk) => this.#enter(walk),
      onWalk: () => this.#explorer?.render(),
    });
    this.treeView = new TreeView({ signal, keys: document, goTo: (node) => this.#goTo(node) });
    this.why = new Why({
      signal,
      board: this.board,
      onEdit,
      showStep: (node) => this.#show(node),
      goBack: (node) => this.#goTo(node).then(() => this.treeView.focus()),
    });
    this.review = new ReviewPanel({
      signal,
      onEdit,
      goTo: (node) => this.#bringUp(this.#goTo(node)),
      play: (from, moves) => this.#bringUp(this.#play(from, moves)),
      why: (from, moves, best) => this.#explain(from, moves, best),
      onMarks: () => this.#drawTree(),
    });
    this.opener = new Opener({
      root,
      signal,
      rules: () => this.study.tree.start.rules,
      onOpen: (opened) => this.open(opened, true),
    });
    this.tools = new Tools({
      onOption: (name) => (name === "engine" ? this.#goTo(this.study.node) : this.#drawOptions()),
      open: () => this.opener.ask(),
      share: () => this.#share(),
    });
    this.element = this.#layout();
    root.append(this.element);
  }

  /** @param {Study} study @param {boolean} isNew it must be stored, or a reload would lose it */
  open(study, isNew) {
    this.study = study;
    this.#unsaved.hidden = true;
    if (isNew) this.#save();
    this.#watching.abort();
    this.#watching = childController(this.signal);
    const { signal } = this.#watching;
    const catchUp = () => study.catchUp() && this.#goTo(study.node);
    watchStudy(study.id, catchUp, signal);
    // A tab that was put to sleep hears of no change.
    document.addEventListener("visibilitychange", catchUp, { signal });
    const choose = (/** @type {number} */ index) => {
      study.turnTo(index);
      this.#goTo(study.node);
    };
    setChildren(this.#games, study.records.length > 1 && gameChoice(study, choose));
    return this.#goTo(study.node);
  }

  #layout() {
    const chooseTab = (/** @type {Tab} */ tab) => {
      this.tab = tab;
      this.#goTo(this.study.node);
    };
    const tabs = TABS.map((tab) => [tab, t(tab)]);
    const save = () => downloadStudy(this.study);
    this.#unsaved.append(t("tooLargeToKeep"), button(t("download"), save, { icon: "download" }));
    return gameLayout({
      name: "study",
      board: this.board,
      head: [h("h1", { class: "visually-hidden" }, this.#title), this.#standing.element],
      offers: [
        this.why.element,
        h("div", { class: "study-steps" }, this.treeView.steps, this.#edits),
        this.review.remark,
      ],
      panel: [
        this.#unsaved,
        this.opener.element,
        this.#games,
        this.treeView.moves,
        this.tools.actions,
        h("div", { class: "study-tabs" }, segmented(t("show"), tabs, this.tab, chooseTab)),
        this.#tabBody,
        this.tools.element,
      ],
    });
  }

  get #title() {
    return t(this.firstTab === "review" ? "reviewTitle" : "title");
  }

  /** Put a node on the board. Resolves when its move has been played out. */
  async #show(node = this.study.node) {
    this.study.node = node;
    this.#visit.abort();
    this.#visit = childController(this.signal);
    [this.#explorer, this.#firstPick] = [null, ""];
    const [game, hadFocus] = [this.study.tree.game(node), hasFocus(this.#tabBody)];
    const played = this.board.show(game, { side: 1 });
    const side = pawnName(game.position.mover);
    const status = game.rules.together ? t("toPick", { side }) : shared("turn.theirs", { side });
    this.board.setStatus(game.outcome ? whyEnded(game) : status);
    this.element.dataset.tab = this.tab;
    this.#standing.show(game, this.tools.options.engine, this.#visit.signal);
    this.tools.show(this.study.tree.line(node), game);
    arrange(this.#tabBody, [this.#tabContent(game)]);
    this.review.remark.hidden = this.tab !== "review" || !game.rules.solvable;
    this.#drawOptions();
    this.#drawTree();
    if (hadFocus && !hasFocus(this.#tabBody)) this.treeView.focus();
    await played;
  }

  /** @param {import("../../rules/index.js").Game} game */
  #tabContent(game) {
    const { tree, node } = this.study;
    if (this.tab === "review" && game.rules.solvable) {
      this.review.show(tree, node);
      return this.review.element;
    }
    this.review.leave();
    if (this.tab === "record") return recordPanel(this.study, () => this.#edited());
    if (!game.rules.solvable)
      return h(
        "p",
        { class: "muted" },
        t(game.rules.together ? "noValues.together" : "noValues.three"),
      );
    if (game.outcome || !this.tools.options.engine) {
      return h("p", { class: "muted" }, t(game.outcome ? "over" : "engineOff"));
    }
    this.#explorer = new Explorer({
      board: this.board,
      game,
      signal: this.#visit.signal,
      options: this.tools.options,
      verdict: this.#standing.verdict,
      play: (moves) => {
        const { top } =
          this.element.querySelector("[data-position]")?.getBoundingClientRect() ?? {};
        if (Number(top) < 0) showBoard(this.element);
        this.#play(node, moves);
      },
      why: (moves) => this.#explain(node, moves),
    });
    this.#explorer.findings.start();
    return this.#explorer.element;
  }

  #drawOptions() {
    this.#explorer?.render();
    const { position } = this.study.tree.game(this.study.node);
    this.board.setReach(this.tools.options.reach ? reachOf(position) : null);
  }

  /** All that shows the study rather than its position. */
  #drawTree() {
    const { tree, node, name } = this.study;
    const hadFocus = hasFocus(this.#edits);
    this.treeView.show(tree, node, this.review.marks(tree));
    /** @param {"promote" | "trash"} icon @param {unknown} enabled */
    const look = (icon, enabled) => ({ icon, iconOnly: true, "aria-disabled": `${!enabled}` });
    // They are made anew for each move, so that a double click does not act on two.
    setChildren(
      this.#edits,
      button(t("promote"), () => this.#promote(), look("promote", node.branch())),
      button(t("remove"), () => this.#remove(), look("trash", node.parent)),
    );
    if (hadFocus) this.treeView.focus();
    setTitle(name || this.#title);
    replaceParams({ ...addressOf(this.study), tab: this.tab !== this.firstTab && this.tab });
  }

  /** @param {TreeNode} node */
  #goTo(node) {
    this.why.stop();
    return this.#show(node);
  }

  /** What is chosen far down the panel happens on the board. @param {Promise<void>} shown */
  #bringUp(shown) {
    showBoard(this.element);
    return shown;
  }

  /** A round is entered as Cube's walk and then Cylinder's. @param {string} walk */
  #enter(walk) {
    const { tree, node } = this.study;
    if (!tree.start.rules.together) return this.#play(node, [walk]);
    if (this.#firstPick) return this.#play(node, [`${this.#firstPick}+${walk}`]);
    this.#firstPick = walk;
    this.board.show(tree.game(node), { side: 2 });
    this.board.preview(walk, "draw");
    this.board.setStatus(t("toPick", { side: pawnName(2) }));
  }

  /** @param {TreeNode} from @param {string[]} moves */
  #play(from, moves) {
    const { study } = this;
    const size = study.tree.root.subtree().length;
    study.node = study.tree.follow(from, moves);
    if (study.tree.root.subtree().length > size) this.#save();
    return this.#goTo(study.node);
  }

  /** @param {TreeNode} from @param {string[]} moves @param {string} [best] */
  #explain(from, moves, best) {
    this.#bringUp(this.#show(from));
    this.why.explain(this.study.tree, from, moves, best);
  }

  #promote() {
    if (!this.study.node.branch()) return;
    this.study.node.promote();
    this.#save();
    this.#goTo(this.study.node);
  }

  #remove() {
    const { study } = this;
    const { move } = study.node;
    if (!study.node.parent) return;
    const undo = study.removeLine();
    this.#save();
    this.#goTo(study.node);
    undoToast(t("removed", { move }), undo);
  }

  #share() {
    const { study } = this;
    openSharing({ ...study, walk: this.board.walk, save: () => downloadStudy(study) });
  }

  #edited() {
    this.#save();
    this.#drawTree();
  }

  #save() {
    this.#unsaved.hidden = this.study.save();
  }
}
