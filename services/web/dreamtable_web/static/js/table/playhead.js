// Which frame is on screen. The AI moves in milliseconds, so the frames are played at a pace that people can follow.

import { redraw } from "../ui/redraw.js";

export class Playhead {
  /** @type {Frame<any>[]} */
  frames = [];
  index = 0;
  /** Whether a `pause` waits for a tap. Nobody taps a projector, and a timer does not wait. */
  patient = true;
  #stopped = false;
  #shownAt = performance.now();
  #timer = 0;

  get frame() {
    return this.frames.at(this.index);
  }

  /** The frames still to come, small changes apart. */
  get backlog() {
    return this.frames.slice(this.index + 1).filter((frame) => frame.kind !== "aside").length;
  }

  /** Whether the screen shows the game as it stands, so that a move can be made on it. */
  get isLive() {
    return this.backlog === 0 && (this.frame?.kind === "play" || this.frame?.kind === "aside");
  }

  get stopped() {
    return this.#stopped;
  }

  set stopped(stopped) {
    this.#stopped = stopped;
    this.show(this.index);
  }

  /** @param {Frame<any>[]} frames */
  add(frames) {
    if (!this.frames.length) this.#shownAt = performance.now();
    this.frames.push(...frames);
    this.#schedule();
  }

  /** @param {number} index */
  show(index) {
    this.index = Math.max(0, Math.min(index, this.frames.length - 1));
    this.#shownAt = performance.now();
    this.#schedule();
    redraw();
  }

  /** One step that is more than a small change. @param {1 | -1} direction */
  step(direction) {
    let index = this.index + direction;
    while (this.frames[index]?.kind === "aside") index += direction;
    this.show(index);
  }

  /** Goes to the latest frame, and shows the next one as soon as it comes. */
  skip() {
    this.show(Infinity);
    this.#shownAt = -Infinity;
  }

  #schedule() {
    clearTimeout(this.#timer);
    const { frame } = this;
    if (!frame || this.#stopped || this.index === this.frames.length - 1) return;
    if (frame.kind === "pause" && this.patient) return;
    const left = Math.max(0, this.#shownAt + frame.dwell - performance.now());
    this.#timer = setTimeout(() => this.show(this.index + 1), left);
  }
}
