// Calls the core in a worker. Only the newest call matters: it takes the place of any before it.

import type { Calls, Failure } from "../core.js";
import { Problem } from "../problem.js";
import type { Order, Report } from "./protocol.js";

/** A newer call took this one's place, so its caller has nothing to show. */
export class Superseded extends Error {}

/** The core could not use the input. */
export class Refusal extends Problem {
  readonly source: Failure["source"];

  constructor(failure: Failure) {
    super(failure.error);
    this.source = failure.source;
  }
}

/** How long an unwanted call may run before its worker is ended, in ms. About the cost of a new worker. */
export const GRACE_MS = 400;

interface Job extends Order {
  resolve: (reply: object) => void;
  reject: (error: Error) => void;
}

export class CoreClient {
  private worker?: Worker;
  private isReady = false;
  /** The call that someone waits for. It may not have been sent yet. */
  private wanted?: Job;
  private running?: { job: Job; since: number };
  private graceTimer?: number;

  /** `onBusy` is told whether a call is being waited for. */
  constructor(private readonly onBusy: (isBusy: boolean) => void) {}

  /** Starts to load the core, ahead of the first call. */
  start(): void {
    if (this.worker) return;
    // The build puts worker.js beside the bundle.
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => this.onReport(data);
    worker.onerror = (event) => this.onReport({ kind: "crash", reason: event.message || "its script did not load" });
    this.worker = worker;
  }

  /** Rejects with a Superseded, a Refusal, or a Problem if it was cancelled or the worker crashed. */
  call<Name extends keyof Calls>(name: Name, ask: Calls[Name]["ask"]): Promise<Calls[Name]["reply"]> {
    this.abandon();
    return new Promise<object>((resolve, reject) => {
      this.wanted = { name, ask, resolve, reject };
      this.onBusy(true);
      this.start();
      this.send();
    }) as Promise<Calls[Name]["reply"]>;
  }

  /** Drops the call that is waited for, if there is one. */
  abandon(): void {
    this.takeWanted()?.reject(new Superseded());
    if (!this.running || this.graceTimer !== undefined) return;
    this.graceTimer = setTimeout(() => this.restart(), this.running.since + GRACE_MS - performance.now());
  }

  /** Stops at the user's request. */
  cancel(): void {
    this.takeWanted()?.reject(new Problem("The calculation was cancelled."));
    if (this.running) this.restart();
  }

  private takeWanted(): Job | undefined {
    const job = this.wanted;
    this.wanted = undefined;
    if (job) this.onBusy(false);
    return job;
  }

  private send(): void {
    if (!this.isReady || this.running || !this.wanted) return;
    const { name, ask } = this.wanted;
    this.running = { job: this.wanted, since: performance.now() };
    this.worker?.postMessage({ name, ask } satisfies Order);
  }

  private onReport(report: Report): void {
    if (report.kind === "crash") return this.onCrash(report.reason);
    if (report.kind === "reply" && this.running?.job === this.wanted) {
      const job = this.takeWanted();
      if ("error" in report.reply) job?.reject(new Refusal(report.reply as Failure));
      else job?.resolve(report.reply);
    }
    this.isReady = true;
    this.endRun();
    this.send();
  }

  private onCrash(reason: string): void {
    if (!this.isReady) {
      // Starting again at once could fail for ever, so that is left to the next call.
      this.stop();
      this.takeWanted()?.reject(new Problem(`The WebAssembly module could not be loaded: ${reason}`));
      return;
    }
    if (this.running?.job === this.wanted) {
      this.takeWanted()?.reject(new Problem(`The calculation crashed (${reason}). Its worker has been restarted.`));
    }
    this.restart();
  }

  private endRun(): void {
    clearTimeout(this.graceTimer);
    this.running = this.graceTimer = undefined;
  }

  private stop(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.isReady = false;
    this.endRun();
  }

  private restart(): void {
    this.stop();
    this.start();
  }
}
