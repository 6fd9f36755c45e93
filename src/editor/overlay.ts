import type { Scope } from '../plumbing/scope';
import { copyText } from './clipboard';
import { el, setAttributes } from './dom';

/** The editor's place in the page: a shadow root in the top layer, with a stage laid exactly over the game's canvas. */
export class Overlay {
  readonly host = el('div');
  readonly stage = setAttributes(el('div', 'stage'), { tabindex: -1 });
  readonly root = setAttributes(el('dialog', 'overlay', this.stage), { popover: 'manual', 'aria-label': 'Midplay' });
  readonly page: Document;
  readonly #shadow = this.host.attachShadow({ mode: 'open' });
  readonly #styles = new Set<string>();
  #mode: 'closed' | 'editing' | 'playing' = 'closed';
  /** What the game had when the editor took the input. */
  borrowed: { focus?: Element | null; lock?: Element | null } = {};

  constructor(
    private readonly canvas: HTMLElement,
    scope: Scope,
  ) {
    this.page = canvas.ownerDocument;
    this.page.adoptNode(this.host).dataset.midplay = '';
    this.#shadow.append(this.root);
    scope.listen(this.page, 'fullscreenchange', () => this.#raise());
    scope.listen(this.page, 'scroll', () => this.fitStage(), { capture: true, passive: true });
    scope.listen(this.root, 'cancel', (event) => event.preventDefault());
    scope.onDispose(() => this.host.remove());
  }

  addStyle(css: string): void {
    this.#shadow.adoptedStyleSheets = [...this.#shadow.adoptedStyleSheets, ...this.#sheetsFor(css)];
  }

  /** Adds CSS that all other CSS overrides. */
  addBaseStyle(css: string): void {
    this.#shadow.adoptedStyleSheets = [...this.#sheetsFor(css), ...this.#shadow.adoptedStyleSheets];
  }

  setMode(mode: 'closed' | 'editing' | 'playing'): void {
    if (mode === this.#mode) return;
    const wasEditing = this.#mode === 'editing';
    this.#mode = this.root.dataset.mode = mode;
    if (mode === 'editing') this.#takeInput();
    this.#raise();
    if (wasEditing) this.#returnInput();
  }

  fitStage(): void {
    if (this.#mode === 'closed') return;
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    Object.assign(this.stage.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }

  /** Whether the pointer is over the game rather than a panel. */
  isOverStage({ clientX, clientY }: MouseEvent): boolean {
    return this.stage.contains(this.#shadow.elementFromPoint(clientX, clientY));
  }

  /** Call it within the click or the key press, with a promise if the text takes time. Rejects if nothing was copied. */
  copy(text: string | Promise<string>): Promise<void> {
    return copyText(this.page, text);
  }

  #sheetsFor(css: string): CSSStyleSheet[] {
    const view = this.page.defaultView;
    if (!view || this.#styles.has(css)) return [];
    this.#styles.add(css);
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    return [sheet];
  }

  /** Shows the overlay above everything, a fullscreen element included. */
  #raise(): void {
    const { root, page } = this;
    if (root.open) root.close();
    if (root.matches(':popover-open')) root.hidePopover();
    if (this.#mode === 'closed') return;

    // Whatever is outside a fullscreen element is inert, unless it is modal. A canvas can't hold the overlay.
    const full = page.fullscreenElement;
    const parent = full && full !== this.canvas ? full : page.body;
    if (this.host.parentNode !== parent) parent.append(this.host);
    if (full === this.canvas && this.#mode === 'editing') root.showModal();
    else root.showPopover();
    this.fitStage();
    if (this.#mode === 'editing') this.stage.focus({ preventScroll: true });
  }

  #takeInput(): void {
    const { activeElement, pointerLockElement } = this.page;
    this.borrowed = { focus: activeElement === this.host ? null : activeElement, lock: pointerLockElement };
    if (pointerLockElement) this.page.exitPointerLock();
  }

  #returnInput(): void {
    const { focus, lock } = this.borrowed;
    for (const element of this.root.querySelectorAll<HTMLElement>(':focus')) element.blur();
    if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
    // A browser may refuse, and then the game's own next click locks.
    Promise.resolve(lock?.requestPointerLock()).catch(() => undefined);
  }
}
