import { useStyles } from "../../lib/dom.js";
import { Desk } from "./desk.js";
import { Study } from "./study.js";

await Promise.all(
  ["analysis", "explorer", "review", "record"].map((name) =>
    useStyles(import.meta.resolve(`./${name}.css`)),
  ),
);

/**
 * @param {import("../../lib/router.js").Screen} screen
 * @param {import("./desk.js").Tab} [firstTab]
 */
export async function mount(screen, firstTab = "values") {
  const study = await Study.at(screen.params, screen.signal);
  const desk = new Desk(screen, study, firstTab);
  await desk.show();
  desk.revealReview();
}
