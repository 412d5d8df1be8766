/** The list of lessons, which ticks each as it is passed. */

import { BASICS } from "../../course/basics.js";
import { IDEAS } from "../../course/lessons.js";
import { t as courseText } from "../../course/messages.js";
import { exercisesSolved, isLearnt, passed } from "../../course/progress.js";
import { t as variantText } from "../../course/variant-messages.js";
import { VARIANTS } from "../../course/variants.js";
import { h, setChildren } from "../../lib/dom.js";
import { link } from "../../lib/router.js";
import { icon } from "../../ui/icons.js";
import { sectionTabs } from "../../ui/sections.js";
import { t } from "./messages.js";

/** @typedef {{title: string, href: string, isPassed: boolean, isCurrent: boolean}} Entry */

/** @param {{lesson?: string, idea?: string, variant?: string}} current @param {AbortSignal} signal */
export function contents(current, signal) {
  const nav = h("nav", { class: "stack", "aria-label": t("lessons") });
  const fill = () => {
    /** @param {keyof typeof current} kind @param {string} name @param {string} title @returns {Entry} */
    const entry = (kind, name, title, isPassed = passed.read().includes(name)) => ({
      title,
      href: link("learn", { [kind]: name }),
      isPassed,
      isCurrent: name === current[kind],
    });
    const basics = BASICS.map(({ name }) => entry("lesson", name, t(`${name}.title`)));
    const ideas = IDEAS.map((idea) =>
      entry("idea", idea, courseText(`${idea}.title`), isLearnt(idea)),
    );
    const variants = VARIANTS.map(({ name }) =>
      entry("variant", name, variantText(`${name}.title`)),
    );
    setChildren(
      nav,
      part(t("onRules"), basics),
      part(t("onPlay"), ideas),
      part(variantText("title"), variants),
    );
  };
  fill();
  for (const list of [passed, exercisesSolved]) list.watch(fill, signal);
  return [
    sectionTabs("learn"),
    nav,
    h("a", { href: link("rules"), class: "small" }, t("allRules")),
  ];
}

/** @param {string} heading @param {Entry[]} entries */
function part(heading, entries) {
  const items = entries.map(({ title, href, isPassed, isCurrent }, index) => {
    const tick = { class: "learn-mark passed", role: "img", "aria-label": t("passed") };
    const mark = isPassed
      ? h("span", tick, icon("check"))
      : h("span", { class: "learn-mark", "aria-hidden": true }, index + 1);
    return h("li", null, h("a", { href, "aria-current": isCurrent && "step" }, mark, title));
  });
  const count = `${entries.filter(({ isPassed }) => isPassed).length}/${entries.length}`;
  return h(
    "details",
    { class: "learn-part", open: entries.some(({ isCurrent }) => isCurrent) },
    h("summary", null, heading, " ", h("span", { class: "muted small" }, count)),
    h("ol", { class: "learn-list" }, items),
  );
}
