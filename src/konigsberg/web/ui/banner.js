/** Word of a trouble that lasts, across the top of every screen. */

import { h, setChildren } from "../lib/dom.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { t } from "./messages.js";

const banner = h("div", { class: "banner", role: "alert" });
document.body.append(banner);

/** Each says its trouble in the present language. @type {Map<string, () => string>} */
const troubles = new Map();

/** The latest trouble shows. @param {string} name @param {(() => string) | null} words null when it is over */
export function setTrouble(name, words) {
  troubles.delete(name);
  if (words) troubles.set(name, words);
  drawBanner();
}

export function drawBanner() {
  const [name, words] = [...troubles].pop() ?? [];
  const look = /** @type {const} */ ({ icon: "close", iconOnly: true, kind: "quiet" });
  const closer = name && button(t("close"), () => setTrouble(name, null), look);
  setChildren(banner, words && h("div", null, icon("warning"), h("p", null, words()), closer));
}
