import { Color, Container } from 'pixi.js';
import type { HudElement } from '../kind';
import { bar } from '../widgets/bar';
import { button, checkbox, focusRing, slider } from '../widgets/controls';
import { label } from '../widgets/label';
import { minimap } from '../widgets/minimap';
import { slot } from '../widgets/slot';
import { image, panel } from '../widgets/surface';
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
};

/** One element on the stage: its picture, with its children's containers in front. */
export class ElementNode {
  readonly container = new Container({ sortableChildren: true });
  readonly #picture = this.container.addChild(new Container({ zIndex: -1 }));
  #widgets: Widget[] = [];
  #drawn?: { element: HudElement; box: Box };

  /** Draws afresh if the record or the size has changed. Returns whether it did. */
  draw(element: HudElement, box: Box, resources: Resources): boolean {
    const last = this.#drawn;
    const keys = ['width', 'height', 'scale', 'resolution'] as const;
    if (last?.element === element && keys.every((key) => last.box[key] === box[key])) return false;
    this.erase();
    this.#drawn = { element, box };
    this.#widgets = [...layers[element.type], ...(element.text ? [label] : [])].map((make) =>
      make(element, box, resources),
    );
    for (const { view } of this.#widgets) this.#picture.addChild(view);

    // A panel's tint shouldn't colour what stands on it, but a group has nothing else to tint.
    const tint = new Color(element.tint);
    const isGroup = element.type === 'group';
    this.container.tint = isGroup ? tint.toNumber() : 0xffffff;
    this.container.alpha = element.opacity * (isGroup ? tint.alpha : 1);
    this.container.label = element.name;
    this.#picture.tint = tint.toNumber();
    this.#picture.alpha = tint.alpha;
    // The HUD finds its own controls. PixiJS's events are for the game's container in a slot.
    this.#picture.eventMode = element.type === 'slot' ? 'passive' : 'none';
    return true;
  }

  get isAnimated(): boolean {
    return this.#widgets.some(({ tick }) => tick);
  }

  refresh(touch: Touch): void {
    for (const widget of this.#widgets) widget.refresh?.(touch);
  }

  tick(seconds: number): boolean {
    return this.#widgets.reduce((isMoving, widget) => widget.tick?.(seconds) || isMoving, false);
  }

  erase(): void {
    for (const widget of this.#widgets.splice(0)) {
      widget.release?.();
      widget.view.destroy({ children: true, context: true, style: true });
    }
    this.#drawn = undefined;
  }

  /** Its children's containers are only let go. */
  destroy(): void {
    this.erase();
    this.#picture.destroy();
    this.container.destroy();
  }
}
