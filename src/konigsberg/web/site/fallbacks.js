/** The few newer built-ins that we use, for browsers without them. tools/page/compat lists them. */

/** @param {object} owner @param {string} name @param {(this: any, ...parts: any[]) => unknown} value */
function supply(owner, name, value) {
  if (name in owner) return;
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

const typedArrays = Object.getPrototypeOf(Uint8Array.prototype);
for (const owner of [Array.prototype, String.prototype, typedArrays]) {
  supply(owner, "at", function (index) {
    const whole = Math.trunc(index) || 0;
    return this[whole < 0 ? this.length + whole : whole];
  });
}

supply(Array.prototype, "findLastIndex", function (test, self) {
  let index = this.length - 1;
  while (index >= 0 && !test.call(self, this[index], index, this)) index--;
  return index;
});

supply(Array.prototype, "findLast", function (test, self) {
  return this[this.findLastIndex(test, self)];
});

supply(Object, "hasOwn", (object, key) => !!Object.getOwnPropertyDescriptor(object, key));

if (!("reason" in AbortSignal.prototype)) {
  const { abort } = AbortController.prototype;
  AbortController.prototype.abort = function (reason = new DOMException("Aborted", "AbortError")) {
    if (!this.signal.aborted) Object.assign(this.signal, { reason });
    abort.call(this);
  };
}

supply(AbortSignal.prototype, "throwIfAborted", function () {
  if (this.aborted) throw this.reason;
});
