/** The opening book, as the kernel is taught it. `engine/book.py` describes the file. */

import { loadText } from "../lib/assets.js";
import { Position } from "../rules/index.js";
import { prepare } from "./packing.js";

/** @returns {Promise<import("./runtime.js").BookEntries>} */
export async function loadBook() {
  const [, rules, , ...lines] = (await loadText("book.txt")).trim().split("\n");
  return lines.map((line) => {
    const [position, letters] = line.split(" ");
    return { subject: prepare(Position.parse(position, rules.split(" ")[1])), letters };
  });
}
