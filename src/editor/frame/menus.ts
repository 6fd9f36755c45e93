import type { LayeredDocument } from '../../document/document';
import type { Scope } from '../../plumbing/scope';
import type { CreateButton } from '../button';
import type { Action } from '../command';
import { el, setAttributes } from '../dom';
import type { Overlay } from '../overlay';
import type { MountPanel } from '../panel/panel';
import type { Panel } from '../panel/types';
import type { Widget } from '../widget';

export interface MenusNeeds {
  readonly document: LayeredDocument;
  readonly overlay: Overlay;
  readonly scope: Scope;
  readonly createButton: CreateButton;
  readonly mountPanel: MountPanel;
}

/** The small panel that drops from a button. One is open at a time. */
export class Menus implements Widget {
  readonly element = setAttributes(el('div', 'menu card scaled'), { role: 'dialog', tabindex: -1 });
  #open?: { anchor?: HTMLElement; panel: Required<Widget> };

  constructor(private readonly needs: MenusNeeds) {
    this.element.hidden = true;
    const closeFromOutside = (event: Event) => {
      const path = event.composedPath();
      if (this.#open && !path.includes(this.element) && !path.some((node) => node === this.#open?.anchor)) this.close();
    };
    needs.scope.listen(needs.overlay.root, 'pointerdown', closeFromOutside, { capture: true });
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || needs.document.gesture) return;
      event.preventDefault();
      (this.#open?.anchor ?? needs.overlay.cover).focus();
      this.close();
    });
  }

  /** A button that opens and closes a menu. */
  createButton(action: Omit<Action, 'run'>, build: (panel: Panel) => void, look: 'icon' | 'text' = 'icon'): Widget {
    const isOpen = () => this.#open?.anchor === button.element;
    const run = () => (isOpen() ? this.close() : this.open(button.element, action.label, build));
    const button = this.needs.createButton(Object.assign(action, { run }), look);
    return {
      element: button.element,
      refresh() {
        button.refresh();
        setAttributes(button.element, { 'aria-expanded': isOpen() });
      },
    };
  }

  open(at: HTMLElement | DOMRect, label: string, build: (panel: Panel) => void): void {
    this.close();
    const { element } = this;
    setAttributes(element, { 'aria-label': label }).hidden = false;
    const anchor = 'getBoundingClientRect' in at ? at : undefined;
    this.#open = { anchor, panel: this.needs.mountPanel(element, build) };
    const { left, bottom } = 'getBoundingClientRect' in at ? at.getBoundingClientRect() : at;
    this.needs.overlay.place(element, left, bottom + 8);
    element.focus();
  }

  close(): void {
    const panel = this.#open?.panel;
    this.#open = undefined;
    this.element.hidden = true;
    panel?.element.remove();
    // This may be called from one of the panel's own controls, which Tweakpane can't dispose just then.
    queueMicrotask(() => panel?.dispose());
  }

  refresh(): void {
    this.#open?.panel.refresh();
  }

  dispose(): void {
    this.close();
  }
}
