import { el, icon, icons, setAttributes, setText } from 'midplay/editor/widgets';
import { nodeTypes } from '../../graph/node-types';
import { type NoiseNode, nodeIn } from '../../graph/nodes';
import { valueIn } from '../../graph/settings';
import type { GraphEditor, OpenGraph } from '../graph-editor';
import { pictureOf, showPicture, spell } from '../preview/paint';
import { PreviewSampler } from '../preview/sampler';
import type { Face, Row } from './faces';
import type { Box } from './geometry';

/** Four digits, and all of a whole number's. */
const spellValue = (value: number) => spell(value, Number.isInteger(value) ? 15 : 4);

/** A node on the board: its name, its ports, a picture of what it gives and its main values. */
export class Card {
  readonly element = setAttributes(el('div', 'noise-card'), { role: 'option' });
  readonly sampler: PreviewSampler;
  readonly #title = el('span', 'label');
  readonly #alarm = el('span', 'alarm', icon(icons.problem));
  readonly #ports = new Map<number, HTMLElement>();
  /** By the name of its value, what shows that. */
  readonly #numbers = new Map<string, HTMLElement>();
  #node?: NoiseNode;
  #box?: Box;
  #innerFault?: string;

  constructor(
    private readonly editor: GraphEditor,
    readonly id: string,
    readonly face: Face,
  ) {
    const { family, help } = nodeTypes[face.type];
    const canvas = el('canvas');
    const range = el('span', 'range');
    const badge = el('span', 'badge', face.type === 'input' ? 'IN' : 'OUT');
    const outlet = setAttributes(el('span', 'outlet'), { title: 'Its value. Drag a wire from here.' });
    outlet.style.top = `${face.outlet}px`;
    for (const { port, name, y } of face.ports) {
      const element = setAttributes(el('span', 'port', el('span', 'label', name)), { 'data-port': name });
      element.style.top = `${y}px`;
      this.#ports.set(port, element);
    }
    const screen = el('div', 'screen', canvas, range);
    screen.style.height = `${face.picture}px`;
    const parts = [screen, ...face.rows.map((row) => this.#createRow(row)), ...this.#ports.values(), outlet];
    // Its name is its title alone. The inspector has the rest, for the keyboard too.
    for (const part of [badge, ...parts]) part.ariaHidden = 'true';
    const heading = setAttributes(el('div', 'heading', this.#title, this.#alarm, badge), { title: help });
    this.element.append(...(face.picture > 0 ? [heading, ...parts] : [outlet]));
    setAttributes(this.element, { 'data-family': family, 'data-type': face.type, 'data-node': id });
    Object.assign(this.element.style, { width: `${face.size[0]}px`, height: `${face.size[1]}px` });
    this.sampler = new PreviewSampler(editor, (samples) => {
      const { min, max } = samples;
      showPicture(canvas, pictureOf(samples, editor.previewSettings));
      setText(range, min === max ? spell(min) : `${spell(min)} … ${spell(max)}`);
      this.showFault();
    });
    this.showFault();
  }

  #createRow([label, ...names]: Row): HTMLElement {
    const isShared = label !== '' && names.length > 1;
    const fields = names.map((name) => {
      const number = el('span', 'number');
      const own = nodeTypes[this.face.type].params[name]?.label ?? label;
      const field = el('span', 'field', ...(isShared ? [] : [el('span', 'label', label || own)]), number);
      this.#numbers.set(name, number);
      return setAttributes(field, { 'data-value': name, title: `${own}. Drag it, or click to type.` });
    });
    return el('div', 'values', ...(isShared ? [el('span', 'label', label)] : []), ...fields);
  }

  place(box: Box): void {
    // With a transform each, the browser would take far longer to sort a hundred cards into layers.
    if (box !== this.#box) Object.assign(this.element.style, { left: `${box.left}px`, top: `${box.top}px` });
    this.#box = box;
  }

  /** `isRewired` says that more than values may have changed since the last time. */
  show({ graph, faults, titles }: OpenGraph, isRewired: boolean): void {
    const node = nodeIn(graph.nodes, this.id);
    const title = titles.get(this.id) ?? '';
    setText(this.#title, title);
    if (this.face.picture === 0) setAttributes(this.element, { 'aria-label': title });
    if (!node || (node === this.#node && node.graph === undefined && !isRewired)) return;
    this.#node = node;
    setAttributes(this.element, { 'data-output': graph.output === this.id });
    for (const [port, element] of this.#ports)
      setAttributes(element, { 'data-empty': !nodeIn(graph.nodes, node.inputs[port]) });
    for (const [name, element] of this.#numbers)
      setText(element, spellValue(Number(valueIn(node, name, this.editor.find)?.value)));
    this.#innerFault = faults.get(this.id);
    this.showFault();
  }

  showFault(): void {
    const fault = this.#innerFault ?? this.sampler.fault;
    setAttributes(this.#alarm, { title: fault, hidden: fault ? undefined : '' });
    setAttributes(this.element, { 'aria-invalid': fault ? true : undefined });
  }
}
