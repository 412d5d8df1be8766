/** `<dialog>`, for Safari before 15.4. */

import polyfill from "dialog-polyfill";
import "./dialog.css";

if (typeof HTMLDialogElement === "undefined") {
  Object.assign(HTMLElement.prototype, {
    /** Registering gives the element a method of its own. @this {HTMLDialogElement} */
    showModal() {
      polyfill.forceRegisterDialog(this);
      this.dataset.imitated = "";
      this.showModal();
    },
  });
}
