import { createButton } from '../button';
import { el, setAttributes, setText } from '../dom';
import { type Alert, alertsOf } from '../files/alerts';
import type { Session } from '../session';
import { createRow, type Widget } from '../widget';

/** A line of advice, with the button for what it says Escape does. */
export interface Hint {
  text(): string | false | undefined;
  readonly button?: Widget;
}

/** What the editor says over the game: standing alerts at the top, and passing messages and advice at the foot. */
export class Messages implements Widget {
  /** The first that has something to say is shown. */
  readonly hints: Hint[] = [];
  readonly #toast = el('div', 'toast card');
  readonly #advice = el('span');
  readonly #hint = el('div', 'hint card', this.#advice);
  readonly #alerts: Widget[];
  readonly element;

  constructor(private readonly session: Session) {
    this.#alerts = alertsOf(session).map((alert) => this.#createAlert(alert));
    const alerts = el('div', 'alerts', ...this.#alerts.map(({ element }) => element));
    this.element = el('div', 'messages', alerts, this.#toast, this.#hint);
    this.#toast.hidden = true;
    for (const name of ['click', 'animationend']) {
      this.#toast.addEventListener(name, () => Object.assign(this.#toast, { hidden: true }));
    }
  }

  /** It fades by itself, an error more slowly, and waits while the pointer is on it. */
  notify(message: string, tone: 'note' | 'error' = 'note'): void {
    const toast = setAttributes(this.#toast, { role: tone === 'error' ? 'alert' : 'status' });
    setText(toast, message);
    toast.hidden = false;
    for (const fading of toast.getAnimations()) fading.currentTime = 0;
  }

  refresh(): void {
    const { isPlaying } = this.session.host.state;
    const hint = isPlaying ? undefined : this.hints.find(({ text }) => text());
    this.#hint.hidden = !hint;
    setText(this.#advice, hint?.text() || '');
    const button = hint?.button?.element ?? null;
    if (this.#advice.nextSibling !== button) this.#hint.replaceChildren(this.#advice, ...(button ? [button] : []));
    for (const widget of [...this.#alerts, hint?.button]) widget?.refresh?.();
  }

  #createAlert({ message, actions }: Alert): Widget {
    const text = el('span');
    const buttons = createRow(
      'actions',
      actions.map((action) => createButton(this.session, action)),
    );
    const element = setAttributes(el('div', 'alert card', text, buttons.element), { role: 'alert' });
    return {
      element,
      refresh() {
        const shown = message() || '';
        element.hidden = !shown;
        setText(text, shown);
      },
    };
  }
}
