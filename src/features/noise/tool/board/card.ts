import { el, icon, icons, setAttributes, setText } from 'midplay/editor/widgets';
import { nodeTypes } from '../../graph/node-types';
import type { NodeTypeName } from '../../graph/nodes';
import { type NoiseGraph, type NoiseNode, nodeIn } from '../../graph/nodes';
import { type GraphEditor, titleOf } from '../graph-editor';
import { pictureOf, showPicture, spell } from '../preview/paint';
import { PreviewSampler } from '../preview/sampler';
import { portHeight, type Spot } from './layout';

/** A node on the board: its name, its ports and a picture of its values. */
export class Card {
  readonly element: HTMLElement;
  readonly sampler: PreviewSampler;
  readonly #title = el('span', 'label');
  readonly #alarm = el('span', 'alarm', icon(icons.problem));
  readonly #ports: HTMLElement[];

  constructor(
    editor: GraphEditor,
    readonly type: NodeTypeName,
  ) {
    const { family, ports, help } = nodeTypes[type];
    const canvas = el('canvas');
    const range = el('span', 'range');
    this.#ports = ports.map((name, port) => {
      const element = setAttributes(el('span', 'port', name), { 'data-port': name });
      element.style.top = `${portHeight(port, ports.length)}px`;
      return element;
    });
    const badge = el('span', 'badge', 'OUT');
    const heading = setAttributes(el('div', 'heading', this.#title, this.#alarm, badge), {
      title: help,
    });
    const outlet = setAttributes(el('span', 'outlet'), { title: 'Its value. Drag a wire from here.' });
    // Its name is its title alone.
    for (const part of [badge, range, outlet, ...this.#ports]) part.ariaHidden = 'true';
    this.element = el('div', 'noise-card', heading, canvas, range, ...this.#ports, outlet);
    setAttributes(this.element, { role: 'option', 'data-family': family });
    this.sampler = new PreviewSampler(editor, (samples) => {
      showPicture(canvas, pictureOf(samples, editor.previewSettings));
      setText(
        range,
        samples.min === samples.max ? spell(samples.min) : `${spell(samples.min)} … ${spell(samples.max)}`,
      );
      this.showFault();
    });
    this.showFault();
  }

  show(graph: NoiseGraph, id: string, node: NoiseNode, [x, y]: Spot, isSelected: boolean): void {
    setText(this.#title, titleOf(node));
    const translate = `${x}px ${y}px`;
    if (this.element.style.translate !== translate) this.element.style.translate = translate;
    setAttributes(this.element, {
      'aria-selected': isSelected,
      'data-output': graph.output === id,
    });
    for (const [port, element] of this.#ports.entries()) {
      setAttributes(element, { 'data-empty': !nodeIn(graph.nodes, node.inputs[port]) });
    }
  }

  showFault(): void {
    const { fault } = this.sampler;
    setAttributes(this.#alarm, { title: fault, hidden: fault ? undefined : '' });
    setAttributes(this.element, { 'aria-invalid': fault ? true : undefined });
  }
}
