// Turns the moves of a handle into edits. Moves come faster than the core answers, so of each
// gesture only the newest waiting move is made.

import type { CaseText } from "./core.js";
import type { Move } from "./view/scene_view.js";
import { GRACE_MS } from "./worker/client.js";

export interface Movable {
  /** The case as it is now. Undefined while it cannot be moved. */
  request(): CaseText | undefined;
  /** Edits the case to be `origin` after the move. */
  move(origin: CaseText, move: Move): Promise<void>;
  /** Shows the edited case. */
  refresh(): Promise<void>;
}

export class Dragging {
  /** The case when the gesture began. A move's displacement is from there. */
  private origin?: CaseText;
  private waiting: Move[] = [];
  private isMoving = false;

  constructor(private readonly target: Movable) {}

  onMove(move: Move): void {
    const replaced = move.isFirst ? undefined : this.waiting.pop();
    this.waiting.push({ ...move, isFirst: move.isFirst || (replaced?.isFirst ?? false) });
    if (!this.isMoving) void this.makeMoves();
  }

  /** Ends any gesture, since another case has opened. */
  forget(): void {
    this.origin = undefined;
    this.waiting = [];
  }

  private async makeMoves(): Promise<void> {
    this.isMoving = true;
    for (let move; (move = this.waiting.shift());) {
      // This is asked only now, so that it includes the last move of the gesture before.
      if (move.isFirst) this.origin = this.target.request();
      if (this.origin === undefined) continue;
      await this.target.move(this.origin, move);
      // A slow answer is not waited for, so the next move can take its place.
      await Promise.race([this.target.refresh(), new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
    }
    this.isMoving = false;
  }
}
