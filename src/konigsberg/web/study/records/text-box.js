/** A field for a typed record, which can mark the lines at fault. */

import { h, setChildren } from "../../lib/dom.js";

export class TextBox {
  input = h("textarea", { spellcheck: "false", placeholder: "1. DEF GCB 2. …" });
  /** The same text, unseen, behind the field: it gives the field its height and bears the marks. */
  #backdrop = h("div", { "aria-hidden": true });
  element = h("div", { class: "study-text" }, h("div", null, this.#backdrop, this.input));

  constructor() {
    this.input.addEventListener("input", () => this.mark([]));
  }

  /** @param {number[]} faulty lines, from 1 */
  mark(faulty) {
    const parts = [];
    let plain = "";
    for (const [index, line] of this.input.value.split("\n").entries()) {
      if (faulty.includes(index + 1)) parts.push(plain, h("mark", null, `${line} `));
      plain = faulty.includes(index + 1) ? "" : `${plain}${line} \n`;
    }
    setChildren(this.#backdrop, parts, plain);
    this.input.setAttribute("aria-invalid", `${faulty.length > 0}`);
    const first = this.#backdrop.querySelector("mark");
    if (first) this.element.scrollTop = first.offsetTop - this.element.clientHeight / 3;
  }
}
