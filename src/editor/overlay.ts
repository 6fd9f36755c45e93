import { guard } from '../plumbing/errors';
import type { Scope } from '../plumbing/scope';
import { copyText } from './copies/copy-text';
import { el, setAttributes } from './dom';
import { Magnifier } from './magnifier';
import type { TimeSlicer } from './time-slicer';
import type { Widget } from './widget';

export type OverlayMode = 'closed' | 'editing' | 'playing';

/** The editor's place in the page: a shadow root in the top layer, and the widgets in it. */
export class Overlay {
  readonly host = el('div');
  /** Lies exactly over the game's canvas, and takes the pointer from it. */
  readonly cover = setAttributes(el('div', 'cover'), { tabindex: -1, role: 'application', 'aria-label': 'The game' });
  readonly root = setAttributes(el('dialog', 'overlay', this.cover), { popover: 'manual', 'aria-label': 'Midplay' });
  /** The part of the screen that the bar and the panels leave free. */
  readonly workspace = el('div', 'workspace');
  readonly page: Document;
  readonly magnifier: Magnifier;
  readonly #shadow = this.host.attachShadow({ mode: 'open' });
  readonly #styles = new Set<string>();
  readonly #widgets: Widget[] = [];
  #mode: OverlayMode = 'closed';
  #scale = 1;
  /** What the game had when the editor took the input. */
  borrowed: { focus?: Element | null; lock?: Element | null } = {};

  constructor(
    readonly canvas: HTMLElement,
    private readonly scope: Scope,
    private readonly slicer: TimeSlicer,
  ) {
    this.page = canvas.ownerDocument;
    this.magnifier = new Magnifier(canvas, this.cover);
    scope.onDispose(() => this.magnifier.show());
    this.page.adoptNode(this.host).dataset.midplay = '';
    this.#shadow.append(this.root);
    scope.listen(this.page, 'fullscreenchange', () => this.#raise());
    scope.listen(this.page, 'scroll', () => this.fitCover(), { capture: true, passive: true });
    scope.listen(this.root, 'cancel', (event) => event.preventDefault());
    scope.onDispose(() => this.host.remove());
  }

  /** Shows a widget and keeps it refreshed, until the scope is disposed. */
  mount(widget: Widget, parent: HTMLElement = this.root, scope = this.scope): void {
    parent.append(widget.element);
    scope.keepListed(this.#widgets, widget);
    scope.onDispose(() => {
      widget.dispose?.();
      widget.element.remove();
    });
  }

  refreshWidgets(): void {
    for (const widget of this.#widgets) if (this.slicer.allowsFirst(widget)) guard(() => widget.refresh?.());
  }

  addStyle(css: string): void {
    this.#shadow.adoptedStyleSheets = [...this.#shadow.adoptedStyleSheets, ...this.#sheetsFor(css)];
  }

  /** Adds CSS that all other CSS overrides. */
  addBaseStyle(css: string): void {
    this.#shadow.adoptedStyleSheets = [...this.#sheetsFor(css), ...this.#shadow.adoptedStyleSheets];
  }

  setMode(mode: OverlayMode): void {
    if (mode === this.#mode) return;
    const wasEditing = this.#mode === 'editing';
    this.#mode = mode;
    this.root.dataset.mode = mode;
    if (mode === 'editing') this.#takeInput();
    this.#raise();
    if (wasEditing) this.#returnInput();
  }

  fitCover(): void {
    if (this.#mode === 'closed') return;
    const { x, y, width, height } = this.magnifier.ownBox;
    Object.assign(this.cover.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }

  get scale(): number {
    return this.#scale;
  }

  /** Sizes whatever has the class `scaled`. */
  setScale(scale: number): void {
    if (scale !== this.#scale) this.root.style.setProperty('--scale', `${scale}`);
    this.#scale = scale;
  }

  /** Puts the corner of a scaled element at a point of the window, or as near as keeps it all in view. */
  place(element: HTMLElement, x: number, y: number): void {
    const { width, height } = element.getBoundingClientRect();
    const within = (wanted: number, most: number) => `${Math.max(8, Math.min(wanted, most - 8)) / this.#scale}px`;
    element.style.left = within(x, this.root.clientWidth - width);
    element.style.top = within(y, this.root.clientHeight - height);
  }

  /** Whether the pointer is over the game rather than a panel. */
  isOverGame({ clientX, clientY }: MouseEvent): boolean {
    return this.cover.contains(this.#shadow.elementFromPoint(clientX, clientY));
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
    this.fitCover();
    if (this.#mode === 'editing') this.cover.focus({ preventScroll: true });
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
