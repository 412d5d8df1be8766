/**
 * Shares a few kernels among any number of jobs.
 *
 * A worker cannot be interrupted without shared memory, which a blog's headers do not allow. So a
 * job runs in slices of nodes. Each slice begins it again, and the table takes it back to where it
 * was. Jobs take turns by the slice, so a quick one never waits for a long one to end.
 */

import { throwIfAborted, unlessAborted } from "../lib/abort.js";
import { lessonsIn, volumeOf } from "./book.js";
import layout from "./kernel.json" with { type: "json" };
import { loadSetup, openKernel, unavailable } from "./workers.js";

/** @typedef {import("./runtime.js").Answer} Answer */
/** @typedef {import("./runtime.js").Call} Call */
/** @typedef {Call["subject"]["shape"]} Shape */
/** @typedef {{kernels: Map<Shape, import("./workers.js").Kernel>, busy: boolean}} Seat */
/**
 * @typedef {object} Job
 * @property {Call} call
 * @property {number} slices
 * @property {Seat} [seat] where its earlier slices left what they found
 * @property {AbortSignal} [signal]
 * @property {(answer: Answer) => void} resolve
 * @property {(error: unknown) => void} reject
 */

// About a twentieth of a second. Slices grow slowly, so that even a crowded table ends a search.
const SLICE_NODES = { standard: 25_000, wide: 4000, teams: 4000 };
const SLICES_TO_DOUBLE = 40;
// A slice that nobody wants is left to end by itself, and so keep its table, only for this long.
const PATIENCE_MS = 250;

export class KernelPool {
  /** @param {number} size @param {boolean} withBook */
  constructor(size, withBook) {
    this.withBook = withBook;
    /** @type {Seat[]} */
    this.seats = Array.from({ length: size }, () => ({ kernels: new Map(), busy: false }));
    /** @type {Job[]} */
    this.queue = [];
    /** @type {Map<Shape, ReturnType<typeof loadSetup>>} */
    this.setups = new Map();
    /** The rule sets whose book each kernel has. @type {WeakMap<object, string[]>} */
    this.taught = new WeakMap();
    this.nodes = 0;
  }

  /** @param {Call} call @param {AbortSignal} [signal] @returns {Promise<Answer>} */
  run(call, signal) {
    const answer = new Promise((resolve, reject) => {
      throwIfAborted(signal);
      this.queue.push({ call, slices: 0, signal, resolve, reject });
      const idle = this.seats.find((seat) => !seat.busy);
      if (idle) this.work(idle);
    });
    return unlessAborted(answer, signal);
  }

  /** @param {Seat} seat */
  async work(seat) {
    seat.busy = true;
    for (;;) {
      const next = this.queue.findIndex((job) => (job.seat ?? seat) === seat);
      if (next < 0) break;
      const [job] = this.queue.splice(next, 1);
      try {
        if (!job.signal?.aborted) await this.slice(seat, job);
      } catch (error) {
        endKernel(seat, job.call.subject.shape);
        job.reject(error instanceof Error && "details" in error ? error : unavailable(error));
      }
    }
    seat.busy = false;
  }

  /** @param {Seat} seat @param {Job} job */
  async slice(seat, job) {
    const { subject, fields } = job.call;
    const volume = this.withBook ? volumeOf(subject.contexts[0]) : undefined;
    const [kernel] = await Promise.all([this.kernelAt(seat, subject.shape), volume?.waited]);
    const lessons = volume?.entries && this.newLessons(kernel, subject.contexts[0], volume.entries);
    const limit = Math.round(SLICE_NODES[subject.shape] * (1 + job.slices++ / SLICES_TO_DOUBLE));
    let timer = 0;
    const giveUp = () => {
      timer = setTimeout(kernel.end, PATIENCE_MS);
    };
    job.signal?.addEventListener("abort", giveUp);
    const answer = await kernel
      .call({ subject, fields: { ...fields, node_limit: limit }, lessons })
      .finally(() => {
        clearTimeout(timer);
        job.signal?.removeEventListener("abort", giveUp);
      });
    this.nodes += answer.nodes;
    if (answer.number !== layout.STOPPED) job.resolve(answer);
    else if (answer.overflow) job.reject(unavailable("the search outgrew its workspace"));
    else this.queue.push({ ...job, seat });
  }

  /** @param {object} kernel @param {string} rules @param {Map<string, string>} entries */
  newLessons(kernel, rules, entries) {
    const taught = this.taught.get(kernel) ?? [];
    if (taught.includes(rules)) return undefined;
    this.taught.set(kernel, [...taught, rules]);
    return lessonsIn(entries, rules);
  }

  /** @param {Seat} seat @param {Shape} shape */
  async kernelAt(seat, shape) {
    const open = seat.kernels.get(shape);
    if (open) return open;
    // Another board's kernel gives up its memory, unless a job is still waiting for it.
    for (const other of seat.kernels.keys()) {
      if (!this.queue.some((job) => job.call.subject.shape === other)) endKernel(seat, other);
    }
    const setup = this.setups.get(shape) ?? loadSetup(shape);
    this.setups.set(shape, setup);
    setup.catch(() => this.setups.delete(shape));
    const kernel = await openKernel(await setup);
    seat.kernels.set(shape, kernel);
    return kernel;
  }
}

/** @param {Seat} seat @param {Shape} shape */
function endKernel(seat, shape) {
  seat.kernels.get(shape)?.end();
  seat.kernels.delete(shape);
}
