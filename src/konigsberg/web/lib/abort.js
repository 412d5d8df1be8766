/** Giving up on work. */

const SLICE_MS = 30;
const abortError = () => new DOMException("The work is no longer wanted", "AbortError");

/** @param {unknown} error */
export function isAbort(error) {
  return /** @type {Error | undefined} */ (error)?.name === "AbortError";
}

/** @param {AbortSignal | null} [signal] */
export function throwIfAborted(signal) {
  if (signal?.aborted) throw abortError();
}

/** A controller that also aborts when the signal does. @param {AbortSignal} [signal] */
export function childController(signal) {
  const child = new AbortController();
  if (signal?.aborted) child.abort();
  const abort = () => child.abort();
  signal?.addEventListener("abort", abort);
  child.signal.addEventListener("abort", () => signal?.removeEventListener("abort", abort));
  return child;
}

/** Rejects as soon as the signal aborts. @param {number} milliseconds @param {AbortSignal} [signal] */
export function pause(milliseconds, signal) {
  let timer = 0;
  const over = new Promise((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  return unlessAborted(over, signal).finally(() => clearTimeout(timer));
}

/**
 * Take all the steps, but let the page answer its user between them.
 * @template T
 * @param {Generator<unknown, T>} steps
 * @param {AbortSignal} [signal]
 */
export async function unhurried(steps, signal) {
  for (let until = performance.now() + SLICE_MS; ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    // A hidden tab has nobody to answer, and its timers are slowed.
    if (performance.now() < until || globalThis.document?.hidden) continue;
    await pause(0, signal);
    until = performance.now() + SLICE_MS;
  }
}

/**
 * The promise's outcome, unless the signal has aborted by then.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function unlessAborted(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(abortError());
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
