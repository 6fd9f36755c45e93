import { el, followDrag, type LiveWidget, setAttributes } from 'midplay/editor/widgets';
import { nodeTypes } from '../../graph/node-types';
import type { GraphEditor } from '../graph-editor';
import { familyColors } from '../styles';
import { Camera } from './camera';
import { frameColor } from './frame-boxes';
import { type Box, cornerOf, holds, middleOf, type Spot, sizeOf } from './geometry';
import type { Layout } from './layout';

/** What the overview needs of the board. */
interface Overlooked {
  camera: Camera;
  boundsOf(): Box;
  update(): void;
}

const size: Spot = [132, 76];
const padding = 5;
/** The canvas's pixels to one of CSS. */
const density = 2;

/** The whole graph in small, while some of it is out of view. A click or a drag in it moves the view. */
export function createOverview(editor: GraphEditor, board: Overlooked): LiveWidget {
  const canvas = setAttributes(el('canvas'), { width: size[0] * density, height: size[1] * density });
  const window = el('div', 'window');
  const element = setAttributes(el('div', 'noise-overview', canvas, window), {
    role: 'img',
    'aria-label': 'Overview',
    title: 'Click or drag to look elsewhere',
  });
  element.hidden = true;
  Object.assign(element.style, { width: `${size[0]}px`, height: `${size[1]}px` });
  let lens = new Camera(size);
  let measured: { layout?: Layout; whole?: Box } = {};
  let drawn: { layout?: Layout; selected?: unknown; camera?: Camera } = {};
  let isHeld = false;

  function draw({ frames, wires, nodes }: Layout, whole: Box) {
    const zoomOn = (axis: 0 | 1) => (size[axis] - 2 * padding) / sizeOf(whole)[axis];
    lens = lens.centred(middleOf(whole), Math.min(zoomOn(0), zoomOn(1)));
    const pen = canvas.getContext('2d');
    if (!pen) return;
    pen.setTransform(density, 0, 0, density, 0, 0);
    pen.clearRect(0, 0, ...size);
    const fill = (box: Box, color: string) => {
      const [width, height] = sizeOf(box);
      pen.fillStyle = color;
      pen.fillRect(...lens.toElement(cornerOf(box)), Math.max(width * lens.zoom, 1), Math.max(height * lens.zoom, 1));
    };
    for (const box of frames.values()) fill(box, `${frameColor}33`);
    pen.beginPath();
    for (const { start, end } of wires) {
      pen.moveTo(...lens.toElement(start));
      pen.lineTo(...lens.toElement(end));
    }
    Object.assign(pen, { strokeStyle: '#7d86a688', lineWidth: 0.5 }).stroke();
    for (const [id, placed] of nodes)
      fill(placed, editor.isSelected(id) ? '#ffffff' : familyColors[nodeTypes[placed.face.type].family]);
  }

  element.addEventListener('pointerdown', (press) => {
    function look({ clientX, clientY }: PointerEvent) {
      const { left, top } = canvas.getBoundingClientRect();
      const within = (at: number, axis: 0 | 1) => Math.min(Math.max(at, 0), size[axis]);
      board.camera = board.camera.centred(lens.toBoard([within(clientX - left, 0), within(clientY - top, 1)]));
      board.update();
    }
    const letGo = () => {
      isHeld = false;
    };
    isHeld = true;
    look(press);
    followDrag(element, press, { move: look, drop: letGo, click: letGo, abort: letGo });
  });

  return {
    element,
    refresh() {
      const { camera } = board;
      const { open, selected } = editor;
      const layout = open?.layout;
      if (layout !== measured.layout) measured = { layout, whole: board.boundsOf() };
      const { whole } = measured;
      const isWanted = !!layout?.nodes.size && !!whole && camera.size[0] > 0 && (isHeld || !holds(camera.view, whole));
      if (element.hidden === isWanted) element.hidden = !isWanted;
      if (!isWanted) return;
      if (layout !== drawn.layout || selected !== drawn.selected) draw(layout, whole);
      else if (camera === drawn.camera) return;
      drawn = { layout, selected, camera };
      const [left, top] = lens.toElement(cornerOf(camera.view));
      const [width, height] = sizeOf(camera.view).map((side) => `${Math.max(side * lens.zoom, 4)}px`);
      Object.assign(window.style, { translate: `${left}px ${top}px`, width, height });
    },
  };
}
