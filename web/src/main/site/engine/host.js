/** @typedef {(at: number, rows: number, scratch: number, across: number, to: number, lanes: number) => void} Kernel */

/**
 * Returns the functions that the Java class Host imports.
 *
 * @param {WebAssembly.Memory} memory the module's linear memory, which every kernel shares
 * @param {number} megabytes how much memory the module may use
 */
export function hostFunctions(memory, megabytes) {
  /** @type {Kernel[]} */
  const kernels = [];
  return {
    heapMegabytes: () => megabytes,

    /** @type {(address: number, bytes: number) => number} */
    compileKernel(address, bytes) {
      const module = new WebAssembly.Module(new Uint8Array(memory.buffer, address, bytes));
      const { exports } = new WebAssembly.Instance(module, { env: { memory } });
      return kernels.push(/** @type {Kernel} */ (exports.run)) - 1;
    },

    /** @type {(kernel: number, ...rest: Parameters<Kernel>) => void} */
    runKernel(kernel, at, rows, scratch, across, to, lanes) {
      kernels[kernel](at, rows, scratch, across, to, lanes);
    },
  };
}
