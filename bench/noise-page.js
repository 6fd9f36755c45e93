import { createMidplay } from 'midplay';
import { createEditor } from 'midplay/editor/shell';
import { noise, noiseKind } from 'midplay/noise';
import { noiseTool } from 'midplay/noise/tool';

const nextFrame = () => new Promise(requestAnimationFrame);

let onPaint;
let paintedAt = 0;
let paints = 0;
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  paintedAt = performance.now();
  paints++;
  onPaint?.(paintedAt);
  putImageData.apply(this, given);
};

function point(target, type, [x, y]) {
  const place = { clientX: x, clientY: y, pointerId: 1, bubbles: true, composed: true };
  target.dispatchEvent(new PointerEvent(type, place));
}

let midplay;
let step;

async function rest() {
  for (paintedAt = performance.now(); performance.now() - paintedAt < 400; await nextFrame()) midplay.update(1 / 60);
}

/**
 * Opens a graph in the tool with all of it in view, in a game that binds it and samples a globe from it, and takes hold
 * of one node's `frequency` or of its `card`. With `isTidied`, the graph is the level file's, the draft holds a place
 * for every node, and the node is selected.
 */
window.begin = async (graph, node, { drags, isTidied }) => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const editor = { load: async () => ({ default: createEditor([noiseTool]) }), access: 'designer', canvas };
  const level = { format: 'midplay', version: 1, game: 'bench', records: { noise: isTidied ? { graph } : {} } };
  midplay = await createMidplay({ game: 'bench', storage: 'memory', editor, level });
  const graphs = midplay.use(noise());
  if (!isTidied) midplay.document.edit('Add', (tx) => tx.add(noiseKind, 'graph', graph));
  const sampler = graphs.sampler(() => {});
  graphs.bind('graph', (_, bound) => sampler.request(bound, { shape: 'cube', size: 65 }));
  await midplay.open();
  await rest();

  const { shadowRoot } = document.querySelector('[data-midplay]');
  if (isTidied) shadowRoot.querySelector('[aria-label=Tidy]').click();
  await rest();
  const card = shadowRoot.querySelector(`[data-node=${node}] .heading`);
  const { x, y, width } = card.getBoundingClientRect();
  const from = [x + width / 2, y + 1];
  if (isTidied || drags === 'card') point(card, 'pointerdown', from);
  if (drags === 'card') {
    step = (count) => point(card, 'pointermove', [from[0] + 5 + count / 2, from[1] + count / 4]);
  } else {
    if (isTidied) point(card, 'pointerup', from);
    const drag = midplay.document.begin('Drag');
    const path = ['nodes', node, 'params', 'frequency'];
    step = (count) => drag.preview((tx) => tx.set(noiseKind, 'graph', path, 1 + count / 100));
  }
  await rest();
};

/** From a change to the first new picture and to the last, each time from rest. */
window.measureWaits = async () => {
  const waits = [];
  for (let count = 1; count <= 5; count++) {
    const start = performance.now();
    step(count);
    midplay.update(1 / 60);
    const first = (await new Promise((resolve) => (onPaint = resolve))) - start;
    await rest();
    waits.push({ first, last: paintedAt - start });
  }
  return waits;
};

/** A step in each frame. It is timed with the microtasks that it leaves, in which the workers are sent their jobs. */
window.measureSteps = async (frames) => {
  const steps = [];
  paints = 0;
  for (let count = 10; count < 10 + frames; count++) {
    await nextFrame();
    const start = performance.now();
    step(count);
    midplay.update(1 / 60);
    await undefined;
    steps.push(performance.now() - start);
  }
  return { steps, paints };
};

window.end = () => {
  midplay.dispose();
  document.querySelector('canvas').remove();
};
