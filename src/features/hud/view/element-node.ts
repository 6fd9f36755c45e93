import { isEqual } from 'midplay/json';
import { Color, Container } from 'pixi.js';
import type { HudElement } from '../kind';
import { bar } from '../widgets/bar';
import { button, focusRing } from '../widgets/button';
import { checkbox, radioGroup } from '../widgets/checkbox';
import { dropdown } from '../widgets/dropdown';
import { label } from '../widgets/label';
import { minimap } from '../widgets/minimap';
import { scrollBox, scrollPlate } from '../widgets/scroll-box';
import { slider } from '../widgets/slider';
import { slot } from '../widgets/slot';
import { image, panel } from '../widgets/surface';
import { textField } from '../widgets/text-field';
import type { Box, MakeWidget, Resources, Touch, Widget } from '../widgets/widget';

const layers: Record<HudElement['type'], MakeWidget[]> = {
  image: [image],
  panel: [panel],
  text: [],
  bar: [bar],
  group: [],
  minimap: [minimap],
  slot: [slot],
  button: [button, focusRing],
  slider: [slider, focusRing],
  checkbox: [checkbox, focusRing],
  input: [button, focusRing, textField],
  select: [button, dropdown, focusRing],
  radio: [radioGroup],
  scroll: [scrollPlate, scrollBox, focusRing],
  list: [scrollPlate, scrollBox, focusRing],
};

/** These write their own words. */
const unlabelled = new Set(['input', 'select', 'radio', 'scroll', 'list']);

/** The fields that have no say in its picture, but for the size that they come to. */
const placing = new Set([
  ...['name', 'order', 'offset', 'farOffset', 'size', 'rotation', 'scale', 'opacity'],
  ...['follow', 'transition', 'visible', 'triggers', 'actions'],
]);

function looksAlike(a: HudElement, b: HudElement): boolean {
  const isAlike = (key: string) => placing.has(key) || isEqual(Reflect.get(a, key), Reflect.get(b, key));
  return a === b || Object.keys({ ...a, ...b }).every(isAlike);
}

/** One element on the stage: its picture, with its children's containers in front. */
export class ElementNode {
  readonly container = new Container({ sortableChildren: true });
  /** What its children's containers go in. */
  readonly content: Container;
  /** What its tint adds to its opacity. */
  alpha = 1;
  readonly #picture = this.container.addChild(new Container({ zIndex: -1 }));
  #widgets: Widget[] = [];
  #drawn?: { element: HudElement; box: Box };

  constructor(scrolls: boolean) {
    this.content = scrolls ? this.container.addChild(new Container({ sortableChildren: true })) : this.container;
  }

  /** Draws afresh if its look or its size has changed. Returns whether it did. */
  draw(element: HudElement, box: Box, getResources: () => Resources): boolean {
    const last = this.#drawn;
    const keys = ['width', 'height', 'scale', 'resolution'] as const;
    if (last && keys.every((key) => last.box[key] === box[key]) && looksAlike(last.element, element)) {
      last.element = element;
      return false;
    }
    this.erase();
    this.#drawn = { element, box };
    const resources = getResources();
    const makers = [...layers[element.type], ...(element.text && !unlabelled.has(element.type) ? [label] : [])];
    this.#widgets = makers.map((make) => make(element, box, resources));
    for (const { view, holdsContent } of this.#widgets) (holdsContent ? this.container : this.#picture).addChild(view);

    // A panel's tint shouldn't colour what stands on it, but a group has nothing else to tint.
    const tint = new Color(element.tint);
    const isGroup = element.type === 'group';
    this.container.tint = isGroup ? tint.toNumber() : 0xffffff;
    this.alpha = isGroup ? tint.alpha : 1;
    this.#picture.tint = tint.toNumber();
    this.#picture.alpha = tint.alpha;
    // The HUD finds its own controls. PixiJS's events are for the game's container in a slot.
    this.#picture.eventMode = element.type === 'slot' ? 'passive' : 'none';
    return true;
  }

  get isAnimated(): boolean {
    return this.#widgets.some(({ tick }) => tick);
  }

  /** Whether any of its words reach past its box. */
  get overflows(): boolean {
    return this.#widgets.some((widget) => widget.overflows?.());
  }

  refresh(touch: Touch): void {
    for (const widget of this.#widgets) widget.refresh?.(touch);
  }

  tick(seconds: number): boolean {
    return this.#widgets.reduce((isMoving, widget) => widget.tick?.(seconds) || isMoving, false);
  }

  /** Tells a text field where a press on it is, for its caret. */
  point(x: number, y: number, stage: 'press' | 'move' | 'release'): void {
    for (const widget of this.#widgets) widget.point?.(x, y, stage);
  }

  erase(): void {
    for (const widget of this.#widgets.splice(0)) {
      widget.release?.();
      widget.view.destroy({ children: true, context: true, style: true });
    }
    if (!this.content.parent && this.content !== this.container) this.container.addChild(this.content);
    this.#drawn = undefined;
  }

  /** Its children's containers are only let go. */
  destroy(): void {
    this.erase();
    this.#picture.destroy();
    this.content.destroy();
    this.container.destroy();
  }
}
