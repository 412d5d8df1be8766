/** The lessons: the rules by `lesson` in the address, and then playing well by `idea`, and a `variant`. */

import "./learn.css";
import { BASICS } from "../../course/basics.js";
import { IDEAS } from "../../course/lessons.js";
import { isLearnt, passed } from "../../course/progress.js";
import { VARIANTS } from "../../course/variants.js";
import { showBasic } from "./basic.js";
import { showIdea } from "./idea.js";
import { showVariant } from "./variant.js";

/** @param {import("../../lib/router.js").Screen} screen */
export function mount(screen) {
  const { params } = screen;
  const basic = BASICS.find(({ name }) => name === params.get("lesson"));
  const idea = IDEAS.find((each) => each === params.get("idea"));
  const variant = VARIANTS.find(({ name }) => name === params.get("variant"));
  if (variant) return showVariant(screen, variant);
  if (basic) return showBasic(screen, basic);
  if (idea) return showIdea(screen, idea);
  // Someone who has gone on to the course is not sent back to the rules.
  const nextBasic =
    !IDEAS.some(isLearnt) && BASICS.find(({ name }) => !passed.read().includes(name));
  if (nextBasic) return showBasic(screen, nextBasic);
  return showIdea(screen, IDEAS.find((each) => !isLearnt(each)) ?? IDEAS[0]);
}
