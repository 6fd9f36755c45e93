import type { Binding, ToolContext } from 'midplay/editor/shell';
import { el, followDrag, setAttributes, type Widget } from 'midplay/editor/widgets';
import { maxControlPoints } from '../../graph/params';
import type { Spot } from '../board/geometry';
import { spell } from '../preview/paint';
import type { ChosenPoint, Plot } from './chosen-point';

export interface PointsOptions {
  readonly points: Binding<readonly Spot[]>;
  /** What the node gives for an input, to draw. */
  shape(): (input: number) => number;
  readonly fewest: number;
  /** A terrace's points stay on the diagonal. */
  readonly isDiagonal: boolean;
  readonly chosen: ChosenPoint;
  /** Why the points can't be changed, if they can't. */
  disabled(): string | false;
}

/** Halfway from a point to the next one along, or else to the one before it. */
function besideOf(points: readonly Spot[], index: number): Spot {
  const [input, output] = points[index] ?? [0, 0];
  const sorted = points.toSorted(([a], [b]) => a - b);
  const other = sorted.find(([at]) => at > input) ?? sorted.findLast(([at]) => at < input) ?? [input + 1, output];
  return [(input + other[0]) / 2, (output + other[1]) / 2];
}

/** A plot of out against in, with points to drag. A double click adds one, or takes one away. */
export function createPointsControl(tool: ToolContext, options: PointsOptions): Widget & Plot {
  const { points: binding, chosen } = options;
  const namespace = 'http://www.w3.org/2000/svg';
  const plot = setAttributes(document.createElementNS(namespace, 'svg'), {
    viewBox: '0 0 1 1',
    preserveAspectRatio: 'none',
  });
  const grid = document.createElementNS(namespace, 'path');
  const line = document.createElementNS(namespace, 'path');
  plot.append(setAttributes(grid, { class: 'grid' }), line);
  const handles = el('div');
  const resetAll = tool.originMark('points', () => binding.places?.() ?? []);
  const element = setAttributes(el('div', 'noise-points', plot, handles, resetAll.element), {
    title: 'Double-click to add a point, or to remove one.',
  });
  let shown = '';
  /** The plot runs from −reach to reach on each axis. It holds still during a drag. */
  let reach: Spot = [1, 1];
  let isDragging = false;

  const toX = (input: number) => (1 + input / reach[0]) / 2;
  const toY = (output: number) => (1 - output / reach[1]) / 2;
  function pointAt({ clientX, clientY }: MouseEvent): Spot {
    const { left, top, width, height } = element.getBoundingClientRect();
    const round = (share: number, end: number) => Number(((2 * Math.min(Math.max(share, 0), 1) - 1) * end).toFixed(3));
    const input = round((clientX - left) / width, reach[0]);
    return [input, options.isDiagonal ? input : round(1 - (clientY - top) / height, reach[1])];
  }
  const indexAt = ({ clientX, clientY }: MouseEvent) =>
    [...handles.children].findIndex((handle) => {
      const { x, y, width, height } = handle.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) < 9;
    });

  element.addEventListener('pointerdown', (press) => {
    const index = indexAt(press);
    const points = binding.get() ?? [];
    if (index < 0) return;
    chosen.highlight(index);
    isDragging = true;
    let gesture: ReturnType<ToolContext['begin']> | undefined;
    const end = (how: 'commit' | 'cancel') => () => {
      isDragging = false;
      shown = '';
      gesture?.[how]();
    };
    followDrag(element, press, {
      move(event) {
        const point = pointAt(event);
        if (points.some(([input], other) => other !== index && input === point[0])) return;
        gesture ??= tool.begin('Move point');
        gesture.preview((tx) => binding.set(points.with(index, point), tx));
      },
      drop: end('commit'),
      click: end('cancel'),
      abort: end('cancel'),
    });
  });
  element.addEventListener('dblclick', (event) => {
    const index = indexAt(event);
    if (index < 0) add('Add point', pointAt(event));
    else remove(index);
  });

  function add(label: string, point: Spot): void {
    const points = binding.get() ?? [];
    const isFull = points.length >= maxControlPoints;
    const refusal = options.disabled() || (isFull && `It can have ${maxControlPoints} points at most.`);
    if (refusal) tool.notify(refusal);
    else if (tool.edit(label, (tx) => binding.set([...points, point], tx))) chosen.highlight(points.length);
  }

  function remove(index: number): void {
    const points = binding.get() ?? [];
    const { fewest } = options;
    const refusal = options.disabled() || (points.length <= fewest && `It needs at least ${fewest} points.`);
    if (refusal) tool.notify(refusal);
    else if (tool.edit('Remove point', (tx) => binding.set(points.toSpliced(index, 1), tx)))
      chosen.highlight(Math.min(index, points.length - 2));
  }

  function draw(points: readonly Spot[]) {
    const reachOn = (axis: 0 | 1) => 1.15 * Math.max(1, ...points.map((point) => Math.abs(point[axis])));
    if (!isDragging) reach = [reachOn(0), reachOn(1)];
    const give = options.shape();
    const samples = Array.from({ length: 129 }, (_, step) => `${step / 128},${toY(give((step / 64 - 1) * reach[0]))}`);
    setAttributes(line, { d: `M${samples.join('L')}` });
    setAttributes(grid, { d: [-1, 0, 1].map((at) => `M${toX(at)},0V1M0,${toY(at)}H1`).join('') });
    handles.replaceChildren(
      ...points.map(([input, output], index) => {
        const handle = setAttributes(el('span', 'point'), {
          title: `${spell(input)} → ${spell(output)}`,
          'aria-current': index === chosen.index,
          'data-highlighted': index === chosen.index && chosen.isHighlighted,
        });
        Object.assign(handle.style, { left: `${100 * toX(input)}%`, top: `${100 * toY(output)}%` });
        return handle;
      }),
    );
  }

  let drawnShape: unknown;
  return {
    element,
    remove: () => remove(chosen.index),
    duplicate: () => add('Duplicate point', besideOf(binding.get() ?? [], chosen.index)),
    refresh() {
      const points = binding.get() ?? [];
      chosen.index = Math.max(Math.min(chosen.index, points.length - 1), 0);
      resetAll.refresh();
      const now = JSON.stringify([points, chosen.index, chosen.isHighlighted]);
      if (now !== shown || options.shape() !== drawnShape) draw(points);
      shown = now;
      drawnShape = options.shape();
    },
  };
}
