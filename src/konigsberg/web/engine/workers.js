/** A kernel in a worker of its own, or on this thread where no worker can be had. */

import { loadAsset } from "../lib/assets.js";
import { KonigsbergError } from "../rules/index.js";
import layout from "./kernel.json" with { type: "json" };
import { startKernel } from "./runtime.js";
import { hasSimd } from "./simd.js";

/** @typedef {import("./runtime.js").Call} Call */
/** @typedef {import("./runtime.js").Setup} Setup */
/** @typedef {{call: (call: Call) => Promise<import("./runtime.js").Answer>, end: () => void}} Kernel */

/** @param {unknown} cause */
export function unavailable(cause) {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new KonigsbergError("engine-unavailable", `the engine cannot run here: ${reason}`);
}

/** @param {Setup["shape"]} shape @returns {Promise<Setup>} */
export async function loadSetup(shape) {
  if (typeof WebAssembly === "undefined") throw unavailable("this browser has no WebAssembly");
  const name = `kernel${shape === "standard" ? "" : `-${shape}`}${hasSimd() ? "-simd" : ""}.wasm`;
  return { code: await loadAsset(name), layout, shape };
}

/** @param {Setup} setup @returns {Promise<Kernel>} */
export async function openKernel(setup) {
  try {
    return await inWorker(setup);
  } catch {
    // Node has no workers of this kind, and a host page's policy may forbid them.
    const call = await startKernel(setup);
    const turn = () => new Promise((resolve) => setTimeout(resolve));
    let rested = Date.now();
    return {
      async call(request) {
        if (Date.now() - rested > 30) rested = await turn().then(Date.now);
        return call(request);
      },
      end() {},
    };
  }
}

/** The worker's whole program. @param {typeof startKernel} start */
function serve(start) {
  /** @type {Awaited<ReturnType<typeof startKernel>>} */
  let call;
  self.onmessage = async ({ data }) => {
    try {
      if (call) return postMessage({ answer: call(data) });
      call = await start(data);
      postMessage({});
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  };
}

/** A classic script from a Blob works from a disk and from another origin too. @param {Setup} setup */
async function inWorker(setup) {
  const script = new Blob([`(${serve})(${startKernel})`], { type: "text/javascript" });
  const address = URL.createObjectURL(script);
  const worker = new Worker(address);
  /** @type {(cause: unknown) => void} */
  let fail = () => {};
  /** @param {Setup | Call} message @returns {Promise<any>} */
  const send = (message) =>
    new Promise((resolve, reject) => {
      fail = reject;
      worker.onmessage = ({ data }) => (data.failure ? reject(data.failure) : resolve(data.answer));
      worker.postMessage(message);
    });
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message);
  };
  function end() {
    worker.terminate();
    fail("it was ended");
  }
  try {
    await send(setup);
  } catch (error) {
    end();
    throw error;
  } finally {
    URL.revokeObjectURL(address);
  }
  return { call: send, end };
}
