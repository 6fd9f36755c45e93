// The half of the benchmark of HUD editing and lists that runs in the browser.
import { createMidplay } from 'midplay';
import { createEditor } from 'midplay/editor/shell';
import { hud } from 'midplay/hud';
import { hudTool } from 'midplay/hud/tool';
import { autoDetectRenderer, Container } from 'pixi.js';
import { hudLevel, px } from '../tests/support/hud.js';
import { median } from './measure.mjs';

let game;
let lastPress;
addEventListener(
  'pointerdown',
  (event) => (lastPress = { id: event.pointerId, target: event.composedPath()[0] }),
  true,
);

async function start(elements, options) {
  game?.midplay.dispose();
  const renderer =
    game?.renderer ?? (await autoDetectRenderer({ width: innerWidth, height: innerHeight, preference: 'webgl' }));
  document.body.style.cssText = 'margin: 0; overflow: hidden';
  document.body.append(renderer.canvas);
  const editor = {
    load: async () => ({ default: createEditor([hudTool]) }),
    access: 'designer',
    canvas: renderer.canvas,
  };
  const midplay = await createMidplay({ game: 'test', storage: 'memory', level: hudLevel(elements), editor });
  const stage = new Container();
  game = { midplay, renderer, stage, ui: midplay.use(hud({ stage, renderer, ...options })) };
  await frame();
}

/** The CPU's time for Midplay's part of a frame, with what `act` does before it, and for PixiJS's draw. */
async function frame(act) {
  const { midplay, renderer, stage } = game;
  const began = performance.now();
  act?.();
  await Promise.resolve();
  midplay.update(1 / 60);
  const updated = performance.now();
  renderer.render(stage);
  const drawn = performance.now();
  // Waits for the GPU outside the timing.
  renderer.gl.readPixels(0, 0, 1, 1, renderer.gl.RGBA, renderer.gl.UNSIGNED_BYTE, new Uint8Array(4));
  await new Promise((done) => setTimeout(done));
  return { own: updated - began, whole: drawn - began };
}

async function measure(act) {
  const times = [];
  for (let step = 0; step < 80; step++) times.push(await frame(() => act(step)));
  const of = (part) => median(times.slice(30).map((time) => time[part]));
  return { own: of('own'), whole: of('whole') };
}

/** Opens the tool on so many elements, of four types. Returns where the one to drag is in the window. */
window.openTool = async (count) => {
  const types = [
    { type: 'image' },
    { type: 'text', text: 'Ab', font: { size: 12 } },
    { type: 'button' },
    { type: 'bar' },
  ];
  const others = Array.from({ length: count - 1 }, (_, index) => ({
    ...types[index % 4],
    offset: px(20 + (index % 60) * 31, 20 + Math.floor(index / 60) * 30),
    size: px(24, 20),
  }));
  await start({ ...others, dragged: { type: 'button', text: 'Drag', anchor: 'center', size: px(200, 80) } });
  await game.midplay.open();
  for (let step = 0; step < 10; step++) await frame();
  const { x, y, width, height } = game.renderer.canvas.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

window.drag = async ([x, y]) => {
  const before = game.ui.rectOf('dragged').x;
  const move = (step) => {
    const at = { clientX: x + 10 + step, clientY: y + (step % 40), pointerId: lastPress.id, buttons: 1 };
    lastPress.target.dispatchEvent(new PointerEvent('pointermove', { ...at, bubbles: true, composed: true }));
  };
  const times = await measure(move);
  if (game.ui.rectOf('dragged').x < before + 100) throw new Error('The element didn’t follow the drag.');
  return times;
};

window.nudge = () =>
  measure(() =>
    lastPress.target.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowRight', code: 'ArrowRight', bubbles: true, composed: true }),
    ),
  );

window.scrollList = async (count) => {
  const items = Array.from({ length: count }, (_, index) => ({ name: `Player ${index}`, score: index * 7 }));
  const elements = {
    list: { type: 'list', value: 'items', size: px(600, 900), gap: 4 },
    row: { parent: 'list', type: 'button', text: '{row}. {item.name}', stretch: 'x', size: px(0, 56) },
    score: { parent: 'row', type: 'text', text: '{item.score}', anchor: 'right', size: px(100, 56) },
  };
  await start(elements, { values: { items } });
  const { ui, renderer, stage } = game;
  const times = await measure(() => {
    ui.set({ items });
    renderer.canvas.dispatchEvent(
      new WheelEvent('wheel', { deltaY: 40, clientX: 100, clientY: 100, bubbles: true, cancelable: true }),
    );
  });
  if (stage.getChildByLabel('row', true).y < 3000) throw new Error('The list didn’t scroll.');
  return times;
};
