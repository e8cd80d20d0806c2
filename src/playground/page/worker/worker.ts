// The Web Worker that runs the core, so that no call can freeze the page.

import createCore from "../core.js";
import { messageOf } from "../problem.js";
import type { Order, Report } from "./protocol.js";

function report(message: Report): void {
  postMessage(message);
}

// Emscripten reports a failed load in this way too.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report({ kind: "crash", reason: messageOf(event.reason) });
});

createCore().then(
  (core) => {
    addEventListener("message", ({ data }: MessageEvent<Order>) => {
      try {
        report({ kind: "reply", reply: JSON.parse(core.call(data.name, JSON.stringify(data.ask))) });
      } catch (error) {
        report({ kind: "crash", reason: messageOf(error) });
      }
    });
    report({ kind: "ready" });
  },
  (error: unknown) => report({ kind: "crash", reason: messageOf(error) }),
);
