/** A lesson on an unofficial variant: a move or two, and then a game of it. */

import { noteDone, passed } from "../../course/progress.js";
import { t } from "../../course/variant-messages.js";
import { gameAt } from "../../course/variants.js";
import { h } from "../../lib/dom.js";
import { link, replaceParams, setTitle } from "../../lib/router.js";
import { linkButton } from "../../ui/controls.js";
import { credit, variantLink } from "../../ui/variants.js";
import { contents } from "./contents.js";
import { setTask } from "./one-move.js";

/** @param {import("../../lib/router.js").Screen} screen @param {import("../../course/variants.js").Variant} variant */
export function showVariant(screen, variant) {
  const { name, rules, steps } = variant;
  const step = steps[Number(screen.params.get("step")) - 1] ?? steps[0];
  const number = /** @type {1 | 2} */ (steps.indexOf(step) + 1);
  replaceParams({ variant: name, step: number });
  setTitle(t(`${name}.title`));

  const brief = {
    title: t(`${name}.title`),
    aside: h("span", { class: "muted small" }, `${t("unofficial")} · ${number}/${steps.length}`),
    text: t(`${name}.${number}.rule`),
    goal: t(`${name}.${number}.task`),
  };
  const task = {
    ...step,
    gameAfter: (walk = "") => gameAt(rules, step, walk),
    tip: t(`${name}.${number}.tip`),
    judgeWrong: () => ({ fault: t("wrong") }),
    onPassed,
  };
  return setTask(screen, task, brief, [credit(), ...contents({ variant: name }, screen.signal)]);

  /** @param {HTMLElement} again */
  function onPassed(again) {
    const isLast = number === steps.length;
    if (isLast) noteDone(passed, name);
    const href = isLast ? variantLink(variant) : link("learn", { variant: name, step: number + 1 });
    const onward = linkButton(t(isLast ? "play" : "next"), href, { icon: "next", kind: "primary" });
    return { text: t(`${name}.${number}.right`), actions: [again, onward] };
  }
}
