// For engines in WebAssembly, whose objects nothing frees unasked.

/** @import { Operation, Operations } from "./serve.js" */

/** @type {(() => void)[]} */
const cleanups = [];

/**
 * Has something done once the present request is answered.
 * @param {() => void} cleanup
 */
export function afterRequest(cleanup) {
  cleanups.push(cleanup);
}

/** @type {(operation: Operation) => Operation} */
const freeingAfter = (operation) => ({
  ...operation,
  call(args) {
    try {
      return operation.call(args);
    } finally {
      while (cleanups.length > 0) cleanups.pop()?.();
    }
  },
});

/**
 * The same operations, each of which frees its temporaries, last first.
 * @type {(operations: Operations) => Operations}
 */
export const freeingTemporaries = (operations) =>
  Object.fromEntries(Object.entries(operations).map(([name, run]) => [name, freeingAfter(run)]));
