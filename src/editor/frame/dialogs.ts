import { createButton } from '../button';
import { el, setAttributes } from '../dom';
import { mountPanel } from '../panel/panel';
import type { Session } from '../session';
import type { Question } from '../tool';
import { createRow, type Widget } from '../widget';

/** The question in the middle of the screen. A new one cancels the last. */
export class Dialogs implements Widget {
  readonly element = el('div', 'backdrop');
  #open?: { widgets: Widget[]; accept(): void; cancel(): void };

  constructor(private readonly session: Session) {
    this.element.hidden = true;
    // Tweakpane takes text only as its field is left, which would keep an answer disabled while it is typed.
    this.element.addEventListener('input', ({ target }) => {
      if (target instanceof Element && target.matches(':not(.tp-txtv-num) > .tp-txtv_i'))
        target.dispatchEvent(new Event('change'));
    });
  }

  ask<Answer extends string>({ title, text, answers, form, check }: Question<Answer>): Promise<Answer | undefined> {
    const { session, element } = this;
    this.close();
    session.menus.close();
    return new Promise((resolve) => {
      const give = (label: Answer) => ({
        label,
        disabled: check,
        run: () => {
          resolve(label);
          this.close();
        },
      });
      const actions = [
        { label: answers.length > 0 ? 'Cancel' : 'Close', run: () => this.close() },
        ...answers.map(give).reverse(),
      ];
      const buttons = createRow(
        'answers',
        actions.map((action) => createButton(session, action)),
      );
      const body = el('div', 'body');
      const panel = mountPanel(session, body, (inner) => {
        inner.note(text ?? '');
        form?.(inner);
      });
      const card = el('div', 'dialog card', el('h2', '', title), body, buttons.element);
      element.replaceChildren(setAttributes(card, { role: 'dialog', 'aria-label': title, 'aria-modal': true }));
      const accept = () => answers[0] && session.run(give(answers[0]));
      this.#open = { widgets: [panel, buttons], accept, cancel: () => resolve(undefined) };
      this.#setShown(true);

      const field = card.querySelector<HTMLInputElement>('input[type=text]');
      (field ?? card.querySelector<HTMLElement>('.answers > :last-child'))?.focus();
      field?.select();
    });
  }

  /** Handles Enter and Escape. Returns whether a dialog is up, and so keeps every key from the editor. */
  takes(event: KeyboardEvent): boolean {
    const open = this.#open;
    const [target] = event.composedPath();
    if (event.key === 'Escape') this.close();
    else if (open && event.key === 'Enter' && target instanceof HTMLInputElement) {
      // Leaving the field commits what was typed.
      target.blur();
      open.accept();
      if (this.#open) target.focus();
    }
    return Boolean(open);
  }

  close(): void {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    open.cancel();
    this.#setShown(false);
    for (const widget of open.widgets) widget.dispose?.();
    this.element.replaceChildren();
    this.session.overlay.stage.focus({ preventScroll: true });
  }

  refresh(): void {
    for (const widget of this.#open?.widgets ?? []) widget.refresh?.();
  }

  #setShown(isShown: boolean): void {
    this.element.hidden = !isShown;
    for (const other of this.session.overlay.root.children)
      other.toggleAttribute('inert', isShown && other !== this.element);
  }
}
