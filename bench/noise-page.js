import { createMidplay } from 'midplay';
import { createEditor } from 'midplay/editor/shell';
import { noise, noiseKind } from 'midplay/noise';
import { noiseTool } from 'midplay/noise/tool';

const nextFrame = () => new Promise(requestAnimationFrame);

/** Opens a graph in the tool, and drags one node's frequency for 90 frames. */
window.measure = async (graph, node) => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const editor = { load: async () => ({ default: createEditor([noiseTool]) }), access: 'designer', canvas };
  const midplay = await createMidplay({ game: 'bench', storage: 'memory', editor });
  midplay.use(noise());
  midplay.document.edit('Add', (tx) => tx.add(noiseKind, 'graph', graph));
  await midplay.open();

  let paintedAt = 0;
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    paintedAt = performance.now();
    onPaint?.(paintedAt);
    putImageData.apply(this, given);
  };
  let onPaint;
  async function rest() {
    for (paintedAt = performance.now(); performance.now() - paintedAt < 600; await nextFrame()) midplay.update(1 / 60);
  }
  const drag = midplay.document.begin('Drag');
  function step(count) {
    drag.preview((tx) => tx.set(noiseKind, 'graph', ['nodes', node, 'params', 'frequency'], 1 + count / 100));
    midplay.update(1 / 60);
  }

  const waits = [];
  for (let count = 1; count <= 7; count++) {
    await rest();
    const start = performance.now();
    step(count);
    waits.push((await new Promise((resolve) => (onPaint = resolve))) - start);
  }

  // The longest time between two turns of a message loop bounds the longest task, drawing included.
  await rest();
  const { port1, port2 } = new MessageChannel();
  let [last, longest] = [performance.now(), 0];
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(0);
  };
  port2.postMessage(0);
  const steps = [];
  for (let count = 10; count < 100; count++) {
    await nextFrame();
    const start = performance.now();
    step(count);
    steps.push(performance.now() - start);
  }
  port1.close();
  CanvasRenderingContext2D.prototype.putImageData = putImageData;
  midplay.dispose();
  return { waits, steps, longest };
};
