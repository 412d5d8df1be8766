/** Taking a played game away. Records and pictures are loaded only when the button is pressed. */

import { t } from "../study/share/messages.js";
import { button } from "./controls.js";

/** @param {() => import("./played-record.js").Exported} current @param {import("./controls.js").Look} [look] */
export function exportButton(current, look) {
  const open = async () => (await import("./played-record.js")).share(current());
  return button(t("share"), open, { icon: "share", ...look });
}
