// The analysis screen: it holds the open study, and keeps the board and every panel in step with it.

import { Board } from "../../board/index.js";
import { getState, isAbort, patiently } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { gameParams, link, replaceParams, setTitle } from "../../lib/router.js";
import { store } from "../../lib/storage.js";
import { errorText, outcomeText, sideName } from "../../lib/words.js";
import { button, checkbox, linkButton, segmented } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { pawnIcon } from "../../ui/icons.js";
import { toast } from "../../ui/toast.js";
import { Explorer } from "./explorer.js";
import { t } from "./messages.js";
import { Opener } from "./opening.js";
import { playLink, setText } from "./parts.js";
import { gameChoice, recordPanel } from "./record-panel.js";
import { Refutation } from "./refutation.js";
import { Review } from "./review.js";
import { TreeView } from "./tree-view.js";

/**
 * @typedef {import("./tree.js").TreeNode} TreeNode
 * @typedef {import("./study.js").Study} Study
 * @typedef {import("../../lib/api.js").State} State
 * @typedef {"values" | "review" | "record"} Tab
 */

const TABS = /** @type {const} */ (["values", "review", "record"]);
const OPTIONS = /** @type {const} */ (["engine", "badges", "grouped", "reach"]);
const optionStore = store("analysis", 1, {
  engine: true,
  badges: true,
  grouped: true,
  reach: false,
});

export class Desk {
  #options = { ...optionStore.read() };
  /** Aborts when the board moves on. */
  #visit = new AbortController();
  /** @type {{node: TreeNode, state: State} | null} What the board shows, which may lag the study. */
  #shown = null;
  /** @type {Explorer | null} */
  #explorer = null;
  #warnedOfStorage = false;
  #games = h("div", { class: "study-games" });
  #turn = h("span", { class: "study-turn" });
  #verdict = h("strong", { "data-verdict": "" });
  #links = h("span", { class: "study-links" });
  #moves = h("div");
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
    const goTo = (/** @type {TreeNode} */ node) => this.#goTo(node);
    const onEdit = () => this.#edited();
    this.board = new Board({
      signal,
      controls: true,
      onMove: (move) => this.#shown && this.#play(this.#shown.node, [move]),
      onWalk: () => this.#explorer?.render(),
    });
    this.treeView = new TreeView({
      signal,
      goTo,
      promote: () => this.#promote(),
      remove: () => this.#remove(),
    });
    this.refutation = new Refutation({
      onEdit,
      showStep: (node) => this.show(node),
      goBack: (node) => this.#goTo(node, true),
    });
    this.review = new Review({
      signal,
      goTo,
      onEdit,
      play: (from, moves) => this.#play(from, moves),
      why: (from, moves) => this.#why(from, moves),
      onMistake: () => this.#drawTree(),
    });
    this.opener = new Opener({
      root,
      signal,
      rules: () => this.study.tree.rules,
      onOpen: (opened, isNew) => this.#open(opened, isNew),
    });
    signal.addEventListener("abort", () => {
      this.#visit.abort();
      this.refutation.stop();
    });
    setTitle(t(firstTab === "review" ? "reviewTitle" : "title"));
    const parts = [this.board.element, this.#panel(), this.#tools()];
    root.append(h("div", { class: "game-layout study" }, parts));
    this.#drawGames();
  }

  /** On a phone a review would open out of sight, so bring it up under the board. */
  revealReview() {
    const onPhone = getComputedStyle(this.board.element).display === "contents";
    if (onPhone && this.tab === "review" && this.study.tree.root.last().ply > 0) {
      this.#tabBody.previousElementSibling?.scrollIntoView();
    }
  }

  /** Put a node on the board. Resolves when its move has been played out. */
  async show(node = this.study.node) {
    this.study.node = node;
    this.#visit.abort();
    this.#visit = new AbortController();
    const { signal } = this.#visit;
    this.#drawTree();
    this.#drawTab();
    try {
      const state = await patiently(() => getState(this.study.tree.game(node), signal), signal);
      signal.throwIfAborted();
      this.#shown = { node, state };
      this.#explorer = null;
      const played = this.board.show(state, { playable: !state.reason, animate: true });
      this.#drawPosition(node, state, signal);
      await played;
    } catch (error) {
      if (!isAbort(error)) this.board.say(errorText(error), "bad");
    }
  }

  #panel() {
    /** @type {[Tab, string][]} */
    const tabs = TABS.map((tab) => [tab, t(tab)]);
    const chooseTab = (/** @type {Tab} */ tab) => {
      this.tab = tab;
      this.#drawTab();
    };
    return h(
      "div",
      { class: "panel study-panel" },
      h(
        "h1",
        { class: "visually-hidden" },
        t(this.firstTab === "review" ? "reviewTitle" : "title"),
      ),
      this.opener.element,
      this.#games,
      h("p", { class: "study-standing", role: "status" }, this.#turn, " ", this.#verdict),
      this.refutation.element,
      this.treeView.element,
      h("div", { class: "study-tabs" }, segmented(t("show"), tabs, this.tab, chooseTab)),
      this.#tabBody,
    );
  }

  #tools() {
    const open = button(t("open"), () => this.opener.ask(), { icon: "upload" });
    const fresh = linkButton(t("fresh"), link("analysis"), { icon: "plus" });
    return h(
      "div",
      { class: "stack study-tools" },
      h("div", { class: "study-actions" }, this.#links, open, fresh),
      h(
        "div",
        { class: "study-options" },
        OPTIONS.map((name) => this.#option(name)),
      ),
    );
  }

  /** @param {(typeof OPTIONS)[number]} name */
  #option(name) {
    return checkbox(t(name), this.#options[name], (checked) => {
      this.#options[name] = checked;
      optionStore.write(this.#options);
      if (name === "engine") this.show();
      this.#explorer?.render();
      this.#drawReach();
    });
  }

  /**
   * @param {TreeNode} node
   * @param {State} state
   * @param {AbortSignal} signal
   */
  #drawPosition(node, state, signal) {
    const hadFocus = this.#moves.contains(document.activeElement);
    const game = this.study.tree.game(node);
    const setUp = gameParams({ ...game, start: state.position, moves: [] });
    this.#links.replaceChildren(
      state.reason
        ? ""
        : linkButton(t("playFromHere"), playLink(game, state.turn), { icon: "play" }),
      linkButton(t("edit"), link("editor", setUp), { icon: "edit" }),
    );
    const toMove = [pawnIcon(state.turn), t("toMove", { side: sideName(state.turn) })];
    this.#turn.replaceChildren(...(state.reason ? [] : toMove));
    setText(this.#verdict, state.reason ? outcomeText(state.result, state.reason) : "");
    delete this.#verdict.dataset.result;
    if (state.reason) this.#verdict.dataset.result = state.result;
    this.#drawReach();
    if (state.reason || !this.#options.engine) {
      this.#moves.replaceChildren(
        h("p", { class: "muted" }, t(state.reason ? "over" : "engineOff")),
      );
    } else {
      this.#explorer = new Explorer({
        board: this.board,
        state,
        signal,
        options: this.#options,
        play: (moves) => this.#play(node, moves),
        why: (moves) => this.#why(node, moves),
        onVerdict: (verdict) => setText(this.#verdict, verdict),
      });
      this.#moves.replaceChildren(this.#explorer.element);
      this.#explorer.findings.start();
    }
    if (hadFocus) this.treeView.focus();
  }

  #drawReach() {
    this.board.setReach(this.#options.reach && this.#shown ? this.#shown.state.reach : null);
  }

  #drawTree() {
    this.treeView.show(this.study.tree, this.study.node, this.review.mistakes);
  }

  #drawGames() {
    const choose = (/** @type {number} */ index) => {
      this.study.turnTo(index);
      this.#goTo(this.study.node);
    };
    this.#games.replaceChildren(
      this.study.records.length > 1 ? gameChoice(this.study, choose) : "",
    );
  }

  #drawTab() {
    const { study, signal } = this;
    let body = this.#moves;
    if (this.tab === "review") {
      this.review.show(study.tree, study.node);
      body = this.review.element;
    } else if (this.tab === "record") {
      const walk = () =>
        this.#shown?.state.legal.includes(this.board.walk) ? this.board.walk : "";
      body = recordPanel(study, { signal, walk, onEdit: () => this.#edited() });
    }
    if (this.#tabBody.firstChild !== body) this.#tabBody.replaceChildren(body);
    this.#writeAddress();
  }

  #writeAddress() {
    replaceParams({ ...this.study.address(), tab: this.tab === this.firstTab ? "" : this.tab });
  }

  /**
   * @param {TreeNode} node
   * @param {boolean} [takeFocus]
   */
  #goTo(node, takeFocus = false) {
    this.refutation.stop();
    this.show(node);
    if (takeFocus) this.treeView.focus();
  }

  /**
   * @param {TreeNode} from
   * @param {string[]} moves
   */
  #play(from, moves) {
    const node = this.study.tree.follow(from, moves);
    this.#save();
    this.#goTo(node);
  }

  /**
   * @param {TreeNode} from
   * @param {string[]} moves
   */
  #why(from, moves) {
    this.show(from);
    this.refutation.play(this.study.tree, from, moves);
    scrollTo(0, 0);
  }

  #promote() {
    if (!this.study.node.branch()) return;
    this.study.node.promote();
    this.#save();
    this.#goTo(this.study.node);
  }

  async #remove() {
    const { node } = this.study;
    if (!node.parent) return;
    this.refutation.stop();
    const count = node.size();
    const question = t("removeText", { move: node.move, count: count - 1 });
    if (count > 1 && !(await confirmDialog(t("remove"), question, t("removeYes")))) return;
    node.remove();
    this.#save();
    this.#goTo(node.parent);
  }

  /**
   * @param {Study} study
   * @param {boolean} isNew
   */
  #open(study, isNew) {
    this.study = study;
    this.#warnedOfStorage = false;
    if (isNew) this.#save();
    this.#drawGames();
    this.#goTo(study.tree.root.last());
  }

  #edited() {
    this.#save();
    this.#drawTree();
    this.#writeAddress();
  }

  #save() {
    if (this.study.save() || this.#warnedOfStorage) return;
    this.#warnedOfStorage = true;
    toast(t("tooLargeToKeep"), "bad");
  }
}
