// A module whose one function returns a 128-bit vector. It is valid only where there is SIMD.
const PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 17,
  11,
];

/** Which of each kernel's two builds this browser runs. */
export function hasSimd() {
  return typeof WebAssembly !== "undefined" && WebAssembly.validate(new Uint8Array(PROBE));
}
