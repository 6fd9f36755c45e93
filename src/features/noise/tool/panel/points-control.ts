import type { Binding, ToolContext } from 'midplay/editor/shell';
import { el, followDrag, setAttributes, type Widget } from 'midplay/editor/widgets';
import { maxControlPoints } from '../../graph/params';
import type { Spot } from '../board/layout';
import { spell } from '../preview/paint';

export interface PointsOptions {
  readonly points: Binding<readonly Spot[]>;
  /** What the node gives for an input, to draw. */
  shape(): (input: number) => number;
  readonly fewest: number;
  /** A terrace's points stay on the diagonal. */
  readonly isDiagonal: boolean;
  /** The point that the panel's number fields show. */
  readonly chosen: { index: number };
}

/** A plot of out against in, with points to drag. A double click adds one, or takes one away. */
export function createPointsControl(tool: ToolContext, options: PointsOptions): Widget {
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
  const element = setAttributes(el('div', 'noise-points', plot, handles), {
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
    chosen.index = index;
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
    const points = binding.get() ?? [];
    if (index >= 0 && points.length <= options.fewest)
      return tool.notify(`It needs at least ${options.fewest} points.`);
    if (index < 0 && points.length >= maxControlPoints)
      return tool.notify(`It can have ${maxControlPoints} points at most.`);
    chosen.index = index < 0 ? points.length : 0;
    const next = index < 0 ? [...points, pointAt(event)] : points.toSpliced(index, 1);
    tool.edit(index < 0 ? 'Add point' : 'Remove point', (tx) => binding.set(next, tx));
  });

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
        });
        Object.assign(handle.style, { left: `${100 * toX(input)}%`, top: `${100 * toY(output)}%` });
        return handle;
      }),
    );
  }

  let drawnShape: unknown;
  return {
    element,
    refresh() {
      const points = binding.get() ?? [];
      const now = JSON.stringify([points, chosen.index]);
      if (now !== shown || options.shape() !== drawnShape) draw(points);
      shown = now;
      drawnShape = options.shape();
    },
  };
}
