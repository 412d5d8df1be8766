/** The lab's questions in order, and the asking of them, which can be stopped and taken up again. */

import { childController, throwIfAborted } from "../lib/abort.js";
import { exampleQuestions } from "./examples.js";

/**
 * @typedef {object} Question
 * @property {string} key the same for questions with one answer
 * @property {import("../rules/index.js").Board} board
 * @property {boolean} slow it may take minutes, so it is asked only with leave
 * @property {number} [effort] roughly, where a first move or a sampled game is 1
 * @property {() => boolean} ready
 * @property {() => boolean} done
 * @property {(engine: import("../engine/index.js").Engine, signal: AbortSignal) => Promise<void>} ask and note the answer
 */

/** One more than the engine has workers, so that even two hard questions do not hold up the rest. */
const AT_ONCE = 3;

/** Cheapest and most telling first, and each once. @param {import("./inquiry.js").Inquiry[]} inquiries */
export function agendaOf(inquiries) {
  const stages = inquiries.map((inquiry) => inquiry.questions());
  const all = [
    ...stages.flatMap(({ start }) => start),
    ...stages.flatMap(({ moves }) => moves),
    ...stages.flatMap(({ games }) => games),
    ...exampleQuestions(inquiries),
    ...stages.flatMap(({ supplies }) => supplies),
    ...stages.flatMap(({ starts }) => starts),
  ];
  /** @type {Map<string, Question>} */
  const distinct = new Map();
  for (const question of all) if (!distinct.has(question.key)) distinct.set(question.key, question);
  return [...distinct.values()].sort((a, b) => Number(a.slow) - Number(b.slow));
}

/**
 * Ask all that have no answer yet. The first failure ends the rest.
 * @param {Question[]} questions @param {import("../engine/index.js").Engine} engine
 * @param {{signal?: AbortSignal, onAnswer?: () => void}} [options]
 */
export async function askAll(questions, engine, { signal, onAnswer } = {}) {
  const work = childController(signal);
  const waiting = new Set(questions);
  /** @type {Map<Question, Promise<void>>} */
  const asked = new Map();

  function nextQuestion() {
    for (const question of waiting) {
      if (question.done()) waiting.delete(question);
      else if (question.ready()) return question;
    }
    return null;
  }

  try {
    for (;;) {
      throwIfAborted(work.signal);
      const next = asked.size < AT_ONCE && nextQuestion();
      // A worker forgets what it has found when it changes kernel, so boards take turns.
      if (next && [...asked.keys()].every(({ board }) => board.equals(next.board))) {
        waiting.delete(next);
        const answer = next.ask(engine, work.signal).then(() => {
          asked.delete(next);
          onAnswer?.();
        });
        answer.catch(() => {}); // The race below meets it.
        asked.set(next, answer);
      } else if (asked.size) await Promise.race(asked.values());
      else return;
    }
  } finally {
    work.abort();
  }
}
