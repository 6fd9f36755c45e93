import { el, setAttributes, setText } from 'midplay/editor/widgets';
import type { NoiseGraph } from '../../graph/nodes';
import { areaOf, frameIn } from './frames';
import { sizeOf } from './geometry';
import type { Layout } from './layout';

/** The sides that each of a frame's grips moves. */
const grips = ['top', 'left', 'right', 'bottom', 'top left', 'top right', 'bottom left', 'bottom right'];

export const frameColor = '#8b93b8';

/** The frames, behind everything else, each with a title to drag it by and grips to resize it. */
export class FrameBoxes {
  readonly element = el('div', 'frames');
  readonly #drawn = new Map<string, { readonly element: HTMLElement; readonly title: HTMLElement }>();

  titleOf(part: string): HTMLElement | undefined {
    return this.#drawn.get(part)?.title;
  }

  draw(graph: NoiseGraph, { frames }: Layout, isSelected: (part: string) => boolean): void {
    for (const [part, { element }] of this.#drawn) if (!frames.has(part) && this.#drawn.delete(part)) element.remove();
    const largestFirst = [...frames].sort(([, a], [, b]) => areaOf(b) - areaOf(a));
    for (const [depth, [part, box]] of largestFirst.entries()) {
      const { element, title } = this.#drawn.get(part) ?? this.#add(part);
      const { title: text = '', color = frameColor } = frameIn(graph, part) ?? {};
      const [width, height] = sizeOf(box);
      const translate = `${box.left}px ${box.top}px`;
      Object.assign(element.style, { translate, width: `${width}px`, height: `${height}px`, color, zIndex: depth });
      setText(title, text);
      setAttributes(element, { 'aria-selected': isSelected(part) });
    }
  }

  #add(part: string) {
    const title = el('div', 'title label');
    const handles = grips.map((sides) => setAttributes(el('span', 'grip'), { 'data-sides': sides }));
    const element = setAttributes(el('div', 'noise-frame', title, ...handles), { role: 'option', 'data-frame': part });
    this.element.append(element);
    this.#drawn.set(part, { element, title });
    return { element, title };
  }
}
