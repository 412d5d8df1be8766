/** Reads each source that Python's test of the twins sends, and answers with all that came of it. */

import { readFileSync } from "node:fs";
import { read, write } from "../../../src/konigsberg/web/records/index.js";

const brief = ({ code, details, game, line }) => [code, details.cause ?? null, game, line];

const answers = JSON.parse(readFileSync(0, "utf8")).map((source) => {
  const reading = read(typeof source === "string" ? source : Uint8Array.from(source));
  const { records, problems, notices } = reading;
  const whole = problems.some((problem) => problem.game === null);
  return [write(records), problems.map(brief), whole ? [] : notices.map(brief)];
});
process.stdout.write(JSON.stringify(answers));
