/** An element. Strings become text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Writes only what differs, so that it can run every frame. `undefined` removes an attribute. */
export function setAttributes<Target extends Element>(
  element: Target,
  attributes: Readonly<Record<string, string | number | boolean | undefined>>,
): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/** Writes only if the text differs, so that it can run every frame. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Draws an SVG path on a 16 × 16 grid, in the colour of the text. */
export function icon(path: string): SVGSVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.append(setAttributes(document.createElementNS(namespace, 'path'), { d: path }));
  return setAttributes(svg, { class: 'icon', viewBox: '0 0 16 16', 'aria-hidden': true });
}

/** What to do as a press of the pointer goes on. */
export interface Drag {
  /** Called once the pointer has strayed from where it went down, with how far it is from there in CSS pixels. */
  move?(event: PointerEvent, by: readonly [x: number, y: number]): void;
  /** A release after a move. */
  drop?(event: PointerEvent): void;
  /** A release without one. */
  click?(event: PointerEvent): void;
  /** The browser took the pointer away. */
  abort?(): void;
}

/** How far, in CSS pixels, a press may stray and still be a click. */
export const slack = 3;

/** Follows a press on `element` until it ends, wherever the pointer goes. */
export function followDrag(element: HTMLElement | SVGElement, press: PointerEvent, drag: Drag): void {
  const listening = new AbortController();
  const on = (name: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void) => {
    const target: GlobalEventHandlers = element;
    target.addEventListener(name, (event) => event.pointerId === press.pointerId && handle(event), listening);
  };
  let hasMoved = false;
  element.setPointerCapture(press.pointerId);
  on('pointermove', (event) => {
    const by = [event.clientX - press.clientX, event.clientY - press.clientY] as const;
    hasMoved ||= Math.hypot(...by) > slack;
    if (hasMoved) drag.move?.(event, by);
  });
  on('pointerup', (event) => {
    listening.abort();
    if (hasMoved) drag.drop?.(event);
    else drag.click?.(event);
  });
  on('pointercancel', () => {
    listening.abort();
    drag.abort?.();
  });
}

/** Whether the keyboard is in a text field inside `element`. */
export const isTypedIn = (element: Element): boolean => element.querySelector(':focus:read-write') !== null;

/** How many pixels of the window one of an element's own takes, given the editor's scale. */
export const zoomOf = (element: HTMLElement): number =>
  Math.round((element.getBoundingClientRect().width / element.offsetWidth) * 20) / 20 || 1;
