import type { Gesture } from 'midplay';
import { round, typedNumber } from 'midplay/editor/shell';
import type { Drag } from 'midplay/editor/widgets';
import { nodeIn } from '../../graph/nodes';
import { type NodeValue, valueIn } from '../../graph/settings';
import { bindValue, isNumber } from '../panel/values';
import { typeOver } from './typing';
import type { DragContext } from './wire-drags';

/** How much a pixel of the drag adds: a hundredth of the number's own order of size, or of its slider. */
function paceOf({ name, value, range: { min, max, step } = {} }: NodeValue): number {
  if (step) return step / 6;
  if (name.endsWith('Angle')) return 1;
  const size = min !== undefined && max !== undefined ? max - min : Math.abs(Number(value)) * 3 || 1;
  return 10 ** Math.floor(Math.log10(size)) / 100;
}

function inRange({ range = {} }: NodeValue, value: number): number {
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY, step } = range;
  return Math.min(Math.max(step ? Math.round(value / step) * step : value, min), max);
}

/** Scrubs a number on a card, more finely with Shift. A click types in it. The selection and its preview stay. */
export function dragValue({ editor, board, open }: DragContext, id: string, name: string, field: Element): Drag {
  const { tool } = editor;
  const node = nodeIn(open.graph.nodes, id);
  const start = node && valueIn(node, name, editor.find);
  if (!start) return {};
  const refusal = editor.fixed;
  if (refusal) return { click: () => tool.notify(refusal), drop: () => tool.notify(refusal) };

  const binding = bindValue(tool, open.id, { node: id, name }, isNumber);
  const label = `Change ${start.label}`;
  const pace = paceOf(start);
  const decimals = Math.min(Math.max(Math.ceil(-Math.log10(pace)), 0), 20);
  let gesture: Gesture | undefined;
  let value = Number(start.value);
  let travelled = 0;
  return {
    move({ shiftKey }, [x]) {
      value += (x - travelled) * pace * (shiftKey ? 0.1 : 1);
      travelled = x;
      gesture ??= tool.begin(label);
      gesture.preview((tx) => binding.set(inRange(start, round(value, decimals + (shiftKey ? 1 : 0))), tx));
    },
    drop: () => gesture?.commit(),
    abort: () => gesture?.cancel(),
    click() {
      typeOver(tool, board, field, {
        label: `${start.label} of ${open.titles.get(id)}`,
        text: String(value),
        take: (text) => tool.edit(label, (tx) => binding.set(inRange(start, typedNumber(text, value)), tx)),
      });
    },
  };
}
