import type { CreateButton } from '../button';
import { el, setAttributes } from '../dom';
import type { Feedback } from '../feedback';
import type { Overlay } from '../overlay';
import type { MountPanel } from '../panel/panel';
import type { Panel } from '../panel/types';
import { createRow, type Widget } from '../widget';
import type { Menus } from './menus';

/** What a dialog asks. */
export interface Question<Answer extends string> {
  readonly title: string;
  readonly text?: string;
  /** Its buttons, beside Cancel. Enter gives the first. */
  readonly answers: readonly Answer[];
  /** Controls to fill in first. */
  form?(panel: Panel): void;
  /** Why the form can't be answered yet, if it can't. */
  check?(): string | false | undefined;
}

export interface DialogsNeeds {
  readonly overlay: Overlay;
  readonly menus: Menus;
  readonly feedback: Feedback;
  readonly createButton: CreateButton;
  readonly mountPanel: MountPanel;
}

/** A tile that is chosen already has nothing more to do with it. */
const takesEnter = 'textarea, button:not(.tile[aria-pressed=true])';

/** The question in the middle of the screen. A new one cancels the last. */
export class Dialogs implements Widget {
  readonly element = el('div', 'backdrop');
  #open?: { widgets: Widget[]; accept(): void; cancel(): void };

  constructor(private readonly needs: DialogsNeeds) {
    this.element.hidden = true;
    // Tweakpane takes text only as its field is left, which would keep an answer disabled while it is typed.
    this.element.addEventListener('input', ({ target }) => {
      if (target instanceof Element && target.matches(':not(.tp-txtv-num) > .tp-txtv_i'))
        target.dispatchEvent(new Event('change'));
    });
  }

  ask<Answer extends string>({ title, text, answers, form, check }: Question<Answer>): Promise<Answer | undefined> {
    const { menus, feedback, createButton, mountPanel } = this.needs;
    const { element } = this;
    this.close();
    menus.close();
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
        actions.map((action) => createButton(action)),
      );
      const body = el('div', 'body');
      const panel = mountPanel(body, (inner) => {
        inner.note(text ?? '');
        form?.(inner);
      });
      const card = el('div', 'dialog card scaled', el('h2', '', title), body, buttons.element);
      element.replaceChildren(setAttributes(card, { role: 'dialog', 'aria-label': title, 'aria-modal': true }));
      const accept = () => answers[0] && feedback.run(give(answers[0]));
      this.#open = { widgets: [panel, buttons], accept, cancel: () => resolve(undefined) };
      this.#setShown(true);

      const field = card.querySelector<HTMLInputElement>('input:is([type=text], [type=search])');
      (field ?? card.querySelector<HTMLElement>('.answers > :last-child'))?.focus();
      field?.select();
    });
  }

  /** Handles Enter and Escape. Returns whether a dialog is up, and so keeps every key from the editor. */
  takes(event: KeyboardEvent): boolean {
    const open = this.#open;
    const [target] = event.composedPath();
    if (event.key === 'Escape') this.close();
    else if (open && event.key === 'Enter' && target instanceof HTMLElement && !target.matches(takesEnter)) {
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
    this.needs.overlay.cover.focus({ preventScroll: true });
  }

  refresh(): void {
    for (const widget of this.#open?.widgets ?? []) widget.refresh?.();
  }

  #setShown(isShown: boolean): void {
    this.element.hidden = !isShown;
    for (const other of this.needs.overlay.root.children)
      other.toggleAttribute('inert', isShown && other !== this.element);
  }
}
