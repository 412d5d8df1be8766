import { download } from "../../lib/dom.js";
import { write } from "../../records/index.js";
import { treeOf } from "./stored-record.js";

/** Every game of a study, as one .kgn file. @param {Pick<import("./studies.js").StoredStudy, "name" | "records">} study */
export function downloadStudy({ name, records }) {
  const text = write(records.map((record) => treeOf(record).record()));
  download(`${fileStem(name)}.kgn`, text);
}

/** A study that was opened from a file has the file's name. @param {string} name */
export function fileStem(name) {
  return name.replace(/\.(kgn|pgn|txt)$/i, "").replace(/[\\/:*?"<>|]/g, "-") || "konigsberg";
}
