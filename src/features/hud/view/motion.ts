import bezier from 'bezier-easing';
import type { Transition } from '../kind';
import type { HudScreen, Rect } from '../layout/placement';

/** What a transition adds to something's own place, size and opacity. */
export interface MotionPose {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly alpha: number;
}

export const atRest: MotionPose = { x: 0, y: 0, scale: 1, alpha: 1 };

export const moves = ({ effect, seconds }: Transition) => effect !== 'none' && seconds > 0;

/** How far something has come, from 0 to 1. It turns back from wherever it has got to. */
export class Motion {
  #progress = 1;
  #goal = 1;
  #seconds = 0;
  #wait = 0;

  get isMoving(): boolean {
    return this.#progress !== this.#goal;
  }

  come({ seconds, delay }: Transition, isFromStart: boolean): void {
    this.#head(1, seconds);
    if (!isFromStart) return;
    this.#progress = 0;
    this.#wait = delay;
  }

  go(seconds: number): void {
    this.#head(0, seconds);
  }

  tick(seconds: number): void {
    const step = Math.max(seconds - this.#wait, 0) / this.#seconds || 0;
    this.#wait = Math.max(this.#wait - seconds, 0);
    this.#progress = this.#goal ? Math.min(this.#progress + step, 1) : Math.max(this.#progress - step, 0);
  }

  finish(): void {
    this.#progress = this.#goal;
  }

  /** `rect` is where it rests on the screen. A slide starts just out of sight. */
  pose({ effect, from, easing }: Transition, rect: () => Rect, screen: HudScreen): MotionPose {
    if (this.#progress === 1 || effect === 'none') return atRest;
    const eased = bezier(...easing)(this.#progress);
    const alpha = Math.min(Math.max(eased, 0), 1);
    if (effect === 'fade') return { ...atRest, alpha };
    if (effect === 'scale') return { ...atRest, scale: Math.max(eased, 0), alpha: Math.min(alpha * 2, 1) };
    const { x, y, width, height } = rect();
    const away = { left: -x - width, right: screen.width - x, top: -y - height, bottom: screen.height - y }[from];
    return { ...atRest, [from === 'left' || from === 'right' ? 'x' : 'y']: away * (1 - eased) };
  }

  #head(goal: number, seconds: number): void {
    this.#goal = goal;
    this.#seconds = seconds;
    this.#wait = 0;
  }
}
