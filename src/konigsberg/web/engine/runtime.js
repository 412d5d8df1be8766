/** The kernel's memory, and one call of it: the twin of `engine/hosts/memory.py`. */

/** @typedef {import("./packing.js").KernelSubject} KernelSubject */
/** @typedef {{fields: import("./packing.js").Fields, letters: string}[]} Lessons */
/** @typedef {{code: BufferSource, layout: typeof import("./kernel.json"), shape: KernelSubject["shape"]}} Setup */
/** @typedef {{subject: KernelSubject, fields: import("./packing.js").Fields, lessons?: Lessons}} Call */
/** @typedef {{name: number, walk: number, replies: number}} Candidate */
/** @typedef {{number: number, chosen: number, nodes: number, overflow: boolean, listed: Candidate[]}} Answer */

/**
 * A worker is made from this function's text, so it may use nothing from outside itself.
 * @param {Setup} setup
 * @returns {Promise<(call: Call) => Answer>}
 */
export async function startKernel({ code, layout, shape: name }) {
  const shape = layout.shapes[name];
  const MB = 1 << 20;
  const tableBits = 20;
  const maxChildren = 1 << 16;
  const maxOpen = 1 << 18;
  // A worker's call stack is small, on a phone above all.
  const maxDepth = 2000;

  // The kernel's constants lie from address 0, and its stack grows down towards them.
  const stackTop = 2 * MB;
  let end = stackTop;
  /** @param {number} bytes */
  function reserve(bytes) {
    const address = end;
    end += Math.ceil(bytes / 64) * 64;
    return address;
  }
  const workspace = reserve(8 * layout.fields.length);
  const places = {
    chains: reserve(8 * layout.CHAINS),
    letters: reserve(shape.walks),
    chart: reserve(shape.chartBytes),
    opened: reserve(maxOpen * layout.openBytes),
    children: reserve(maxChildren * shape.childBytes),
    orders: reserve(maxChildren * 4),
    table: reserve(layout.TABLE_HEAD_BYTES + (shape.bucketBytes << tableBits)),
    recent: reserve(layout.RECENT_BYTES),
    history: reserve(MB),
  };
  const memory = new WebAssembly.Memory({ initial: Math.ceil(end / 65536) });
  const { instance } = await WebAssembly.instantiate(code, {
    env: {
      __linear_memory: memory,
      __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, stackTop),
    },
  });
  const entry = /** @type {(workspace: bigint) => bigint} */ (instance.exports[layout.entry]);
  const bytes = new Uint8Array(memory.buffer);
  const words = new BigInt64Array(memory.buffer);
  const view = new DataView(memory.buffer);
  const wordOf = Object.fromEntries(layout.fields.map((field, at) => [field, workspace / 8 + at]));
  const read = (/** @type {string} */ field) => Number(words[wordOf[field]]);

  /** @param {Call["fields"]} fields */
  function write(fields) {
    for (const field of Object.keys(fields)) words[wordOf[field]] = BigInt(fields[field]);
  }

  /** @param {Call["fields"]} fields */
  function run(fields) {
    write(fields);
    return Number(entry(BigInt(workspace)));
  }

  let charted = "";
  /** @param {KernelSubject["chart"]} chart */
  function useChart(chart) {
    if (JSON.stringify(chart) === charted) return;
    bytes.fill(0, places.chart, places.chart + shape.chartBytes);
    for (const [part, offset] of Object.entries(shape.chart)) {
      words.set(chart[part].map(BigInt), (places.chart + offset) / 8);
    }
    if (!run({ job: layout.jobs.CHART })) throw new Error("the board has too many walks");
    charted = JSON.stringify(chart);
  }

  /** @type {string[]} */
  let contexts = [];
  /** The table's number for each context. When those run out it is wiped. @param {string[]} wanted */
  function numberContexts(wanted) {
    if (contexts.length + wanted.filter((c) => !contexts.includes(c)).length > layout.CONTEXTS) {
      bytes.fill(0, places.table, places.history);
      contexts = [];
    }
    return wanted.map((context) => {
      if (!contexts.includes(context)) teach(context, contexts.push(context) - 1);
      return contexts.indexOf(context);
    });
  }

  /** The book under each rule set. @type {Map<string, Lessons>} */
  const book = new Map();
  /** @param {string} rules @param {number} context */
  function teach(rules, context) {
    for (const { fields, letters } of book.get(rules) ?? []) {
      bytes.set(new TextEncoder().encode(letters), places.letters);
      write(fields);
      run({ job: layout.jobs.TEACH, context, history_context: 0 });
    }
  }

  /** @param {number} top */
  function listChildren(top) {
    return Array.from({ length: top - layout.BOTTOM }, (_, index) => {
      const child = places.children + (layout.BOTTOM + index) * shape.childBytes;
      return {
        name: Number(view.getBigInt64(child + layout.child.name, true)),
        walk: view.getInt32(child + layout.child.walk, true),
        replies: view.getInt32(child + layout.child.replies, true),
      };
    });
  }

  write(places);
  write({ bucket_bits: tableBits, max_children: maxChildren, max_open: maxOpen });
  write({ max_depth: maxDepth });
  return ({ subject, fields, lessons }) => {
    useChart(subject.chart);
    const [context, historyContext] = numberContexts(subject.contexts);
    if (lessons) {
      book.set(subject.contexts[0], lessons);
      teach(subject.contexts[0], context);
    }
    words.set(subject.history, places.history / 8);
    write(subject.fields);
    write({ context, history_context: historyContext || 0, nodes: 0 });
    const number = run(fields);
    const listed = fields.job === layout.jobs.LIST_SAFE ? listChildren(number) : [];
    const overflow = read("overflow") !== 0;
    return { number, chosen: read("chosen"), nodes: read("nodes"), overflow, listed };
  };
}
