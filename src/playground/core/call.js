// Emscripten appends this to its loader, where these names are in scope.
/* global Module, stringToNewUTF8, UTF8ToString, _free, _playground_call */

Module.call = (/** @type {string} */ name, /** @type {string} */ ask) => {
  // On the heap, since a file of records would not fit on the stack.
  const texts = [name, ask].map((text) => stringToNewUTF8(text));
  try {
    return UTF8ToString(_playground_call(...texts));
  } finally {
    texts.forEach((text) => _free(text));
  }
};
