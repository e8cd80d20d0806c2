// The messages between the page and a worker. A worker has one order at a time.

import type { Calls } from "../core.js";

export interface Order {
  name: keyof Calls;
  ask: object;
}

export type Report = { kind: "ready" } | { kind: "reply"; reply: object } | { kind: "crash"; reason: string };
