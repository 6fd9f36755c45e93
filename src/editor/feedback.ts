import type { ModList } from '../mods/mods';
import { describeError } from '../mods/names';
import type { Action } from './command';
import { el, setAttributes, setText } from './dom';
import type { Redraw } from './redraw';

export interface FeedbackNeeds {
  readonly mods: ModList;
  readonly redraw: Redraw;
}

/** Tells the user what came of an action, in a message that passes. */
export class Feedback {
  readonly toast = el('div', 'toast card');

  constructor(private readonly needs: FeedbackNeeds) {
    const hide = () => {
      this.toast.hidden = true;
    };
    hide();
    this.toast.addEventListener('click', hide);
    this.toast.addEventListener('animationend', hide);
  }

  /** It fades by itself, an error more slowly, and waits while the pointer is on it. */
  notify(message: string, tone: 'note' | 'error' = 'note'): void {
    const toast = setAttributes(this.toast, { role: tone === 'error' ? 'alert' : 'status' });
    setText(toast, message);
    toast.hidden = false;
    for (const fading of toast.getAnimations()) fading.currentTime = 0;
  }

  /** Runs an action, or says why it can't be done now. */
  run(action: Action): void {
    const reason = action.disabled?.();
    if (reason) this.notify(reason);
    else this.attempt(() => action.run());
  }

  /** Shows what `job` throws or rejects with. Returns whether it got by without throwing. */
  attempt(job: () => unknown): boolean {
    const { mods, redraw } = this.needs;
    const complain = (error: unknown) => this.notify(describeError(mods, error), 'error');
    try {
      const result = job();
      if (result instanceof Promise) result.catch(complain).finally(() => redraw.invalidate());
      return true;
    } catch (error) {
      // A refusal is a plain Error. Anything else is a fault, which a developer will want the stack of.
      if (!(error instanceof Error) || error.name !== 'Error') console.error(error);
      complain(error);
      return false;
    }
  }
}
