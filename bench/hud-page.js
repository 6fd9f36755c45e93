// The half of the HUD benchmark that runs in the browser.
import { createMidplay } from 'midplay';
import { hud } from 'midplay/hud';
import { autoDetectRenderer, Container, Sprite, Texture } from 'pixi.js';
import { hudLink } from '../dist/features/hud/link.js';
import { hudLevel, px } from '../tests/support/hud.js';
import { median } from './measure.mjs';

async function start(renderer, elements) {
  const midplay = await createMidplay({ game: 'test', storage: 'memory', level: hudLevel(elements) });
  const stage = new Container();
  const ui = midplay.use(hud({ stage, renderer }));
  const frame = () => {
    midplay.update(1 / 60);
    renderer.render(stage);
  };
  return { ui, frame, runtime: hudLink.find(midplay.document) };
}

function countCalls(owner, method, run) {
  const original = owner[method];
  let calls = 0;
  owner[method] = (...args) => ++calls && original.apply(owner, args);
  run();
  owner[method] = original;
  return calls;
}

async function measureLabels(renderer) {
  const labels = Array.from({ length: 150 }, (_, index) => ({ type: 'text', text: `${index}: {v${index}}` }));
  const { ui, frame, runtime } = await start(renderer, { ...labels });
  const values = Object.fromEntries(labels.map((_, index) => [`v${index}`, 0]));
  function work(change) {
    const layouts = new Set([runtime.shown]);
    const texts = countCalls(renderer.canvasText, 'getTexture', () => {
      for (let count = 0; count < 20; count++) {
        ui.set({ ...values, ...change });
        frame();
        layouts.add(runtime.shown);
      }
    });
    return { layouts: layouts.size - 1, texts };
  }
  return { first: work(), idle: work(), changed: work({ v7: 1 }) };
}

async function measureMarkers(renderer, count = 5000) {
  const markers = { enemy: { size: 4, heading: true, shape: 'arrow' }, loot: { size: 4, stick: true } };
  const { ui, frame } = await start(renderer, { map: { type: 'minimap', size: px(400, 400), map: { markers } } });
  const things = Array.from({ length: count }, (_, index) => ({
    x: (index % 71) * 2.6 - 90,
    z: (index % 67) * 2.6 - 90,
  }));
  const emptyDraws = countCalls(renderer.gl, 'drawElements', frame);
  const added = things.map((thing, index) => ui.minimap.add(index % 2 ? 'enemy' : 'loot', thing));
  const stage = new Container();
  const sprites = things.map(() => stage.addChild(new Sprite({ texture: Texture.WHITE, anchor: 0.5, scale: 2 })));

  const cases = {
    markers(time) {
      for (let index = 0; index < count; index++) {
        added[index].x = things[index].x + time;
        added[index].z = things[index].z - time;
        if (index % 2) added[index].heading = time;
      }
      frame();
    },
    sprites(time) {
      for (let index = 0; index < count; index++) {
        sprites[index].position.set(100 + things[index].x + time, 100 + things[index].z - time);
        if (index % 2) sprites[index].rotation = time;
      }
      renderer.render(stage);
    },
  };
  const times = { markers: [], sprites: [] };
  for (let round = 0; round < 41; round++) {
    for (const [name, run] of Object.entries(cases)) {
      const began = performance.now();
      for (let step = 1; step <= 4; step++) run(step);
      if (round >= 10) times[name].push((performance.now() - began) / 4);
      // Waits for the GPU outside the timing, so that only the CPU's share is measured.
      renderer.gl.readPixels(0, 0, 1, 1, renderer.gl.RGBA, renderer.gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
  }
  const draws = countCalls(renderer.gl, 'drawElements', frame) - emptyDraws;
  return { markers: median(times.markers), sprites: median(times.sprites), draws };
}

window.measure = async () => {
  const renderer = await autoDetectRenderer({ width: 480, height: 270, preference: 'webgl' });
  return { ...(await measureLabels(renderer)), ...(await measureMarkers(renderer)) };
};
