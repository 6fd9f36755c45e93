import type { Emitter } from '../../plumbing/events';
import type { Scope } from '../../plumbing/scope';
import type { Command } from '../command';
import { el, icon, setAttributes } from '../dom';
import type { EditorEvents } from '../events';
import type { Feedback } from '../feedback';
import { icons } from '../icons';
import type { Keymap } from '../input/keymap';
import type { Overlay } from '../overlay';
import type { Widget } from '../widget';

export interface ContextMenuNeeds {
  readonly overlay: Overlay;
  readonly scope: Scope;
  readonly events: Emitter<EditorEvents>;
  readonly keymap: Keymap;
  readonly feedback: Feedback;
}

/** So few commands aren't worth a menu of their own. */
const mostUnnested = 2;

/** The right-click menu: the commands of the keymap's groups that ask to be in it. */
export class ContextMenu implements Widget {
  readonly element = el('div', 'context');
  /** What had the focus, while it is open. */
  #opener?: Element | null;

  constructor(private readonly needs: ContextMenuNeeds) {
    const { overlay, scope, events } = needs;
    events.on('menu', ({ clientX, clientY }) => this.#open(clientX, clientY));
    events.on('capture', () => this.close());
    const closeFromOutside = (event: Event) => {
      if (this.#opener === undefined || event.composedPath().includes(this.element)) return;
      // The click that dismisses a menu mustn't also deselect.
      if (event instanceof PointerEvent && event.button === 0 && overlay.isOverGame(event)) event.stopPropagation();
      this.close();
    };
    scope.listen(overlay.root, 'pointerdown', closeFromOutside, { capture: true });
    scope.listen(overlay.root, 'wheel', closeFromOutside, { capture: true, passive: true });
    // Windows sends this after the release, by when the menu is under the pointer.
    this.element.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  close(): void {
    const opener = this.#opener;
    if (opener === undefined) return;
    this.#opener = undefined;
    this.element.replaceChildren();
    (opener instanceof HTMLElement ? opener : this.needs.overlay.cover).focus({ preventScroll: true });
  }

  #open(x: number, y: number): void {
    const { overlay, keymap } = this.needs;
    this.close();
    this.#opener = overlay.root.querySelector(':focus');
    const entriesOf = (commands: Command[]) => commands.map((command) => this.#entryOf(command));
    const inline = [...keymap.inMenu('inline').values()].map(entriesOf);
    const nested = [...keymap.inMenu('nested')].flatMap(([label, commands]) =>
      commands.length > mostUnnested ? this.#submenuOf(label, commands) : entriesOf(commands),
    );
    const rule = () => setAttributes(el('div', 'rule'), { role: 'separator' });
    const entries = [...inline, nested].flatMap((some, index) => (index > 0 && some.length ? [rule(), ...some] : some));
    const list = this.#createList('Actions', entries);
    this.element.append(list);
    overlay.place(list, x, y);
    list.focus();
  }

  #createList(label: string, entries: readonly HTMLElement[], parent?: HTMLElement): HTMLElement {
    const list = el('div', 'card scaled entries', ...entries);
    const buttons = entries.filter((entry) => entry.matches('button'));
    list.addEventListener('keydown', (event) => {
      const at = buttons.findIndex((button) => button.matches(':focus'));
      const targets: Record<string, HTMLElement | undefined> = {
        ArrowDown: buttons[(at + 1) % buttons.length],
        ArrowUp: buttons.at(Math.max(at, 0) - 1),
        Home: buttons[0],
        End: buttons.at(-1),
      };
      const backsOut = event.key === 'Escape' || (event.key === 'ArrowLeft' && parent);
      if (backsOut && parent) {
        parent.focus();
        this.#closeSubmenu();
      } else if (backsOut || event.key === 'Tab') this.close();
      else if (event.key === 'ArrowRight' && buttons[at]?.ariaHasPopup) buttons[at].click();
      else if (targets[event.key]) targets[event.key]?.focus();
      else {
        // Any other key but those that press a button is a shortcut, which the editor takes.
        if (!/^(Enter| |Arrow.*|Shift|Control|Alt|Meta)$/.test(event.key)) queueMicrotask(() => this.close());
        return;
      }
      event.preventDefault();
    });
    return setAttributes(list, { role: 'menu', tabindex: -1, 'aria-label': label });
  }

  #createEntry(label: string, picture: string | undefined, end: Node): HTMLElement {
    const entry = el('button', 'entry', icon(picture ?? ''), el('span', 'label', label), end);
    // Not on entering, which a pointer at rest does too when the keyboard opens the menu under it.
    entry.addEventListener('pointermove', () => {
      entry.focus();
      if (entry.parentElement === this.element.firstElementChild && entry.ariaExpanded !== 'true') this.#closeSubmenu();
    });
    return setAttributes(entry, { role: 'menuitem', tabindex: -1 });
  }

  #entryOf(command: Command): HTMLElement {
    const { keymap, feedback } = this.needs;
    const reason = command.disabled?.();
    const isOn = command.pressed?.();
    const keys = keymap.spell(command);
    const end = setAttributes(el('span', 'detail', keys ?? ''), { 'aria-hidden': true });
    const entry = this.#createEntry(command.label, isOn ? icons.check : command.icon, end);
    entry.addEventListener('click', () => {
      this.close();
      feedback.run(command);
    });
    return setAttributes(entry, {
      role: isOn === undefined ? 'menuitem' : 'menuitemcheckbox',
      title: reason || command.hint,
      'aria-keyshortcuts': keys,
      'aria-checked': isOn,
      'aria-disabled': reason ? true : undefined,
    });
  }

  #submenuOf(label: string, commands: readonly Command[]): HTMLElement {
    const entry = this.#createEntry(label, undefined, icon(icons.chevron));
    const open = () => {
      this.#closeSubmenu();
      const entries = commands.map((command) => this.#entryOf(command));
      const list = this.element.appendChild(this.#createList(label, entries, entry));
      const { left, right, top } = entry.getBoundingClientRect();
      const { width } = list.getBoundingClientRect();
      this.needs.overlay.place(list, right + width > innerWidth - 8 ? left - width : right, top - 4);
      entry.ariaExpanded = 'true';
      return entries;
    };
    entry.addEventListener('pointermove', () => entry.ariaExpanded === 'true' || open());
    entry.addEventListener('click', () => open()[0]?.focus());
    return setAttributes(entry, { 'aria-haspopup': 'menu', 'aria-expanded': false });
  }

  #closeSubmenu(): void {
    this.element.children[1]?.remove();
    for (const entry of this.element.querySelectorAll('[aria-expanded]')) entry.ariaExpanded = 'false';
  }
}
