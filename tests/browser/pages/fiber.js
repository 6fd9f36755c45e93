// A React Three Fiber game under StrictMode. `set` changes its state, and the address chooses how it is put together.
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { valueKind } from 'midplay';
import { entities, entityKind } from 'midplay/entities';
import { objects } from 'midplay/objects';
import { MidplayProvider, useMidplay, usePaused, useRecord, useTune } from 'midplay/react';
import { Entities, Midplay, useFeature } from 'midplay/react/fiber';
import { createElement as h, StrictMode, Suspense, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Color, Vector3 } from 'three';

const flags = new URLSearchParams(location.search);
const game = { heard: { frames: 0, seconds: 0 } };

// Fiber's loop and its clock advance only when a test says so.
let now = 0;
const waiting = new Map();
performance.now = () => now;
window.requestAnimationFrame = (callback) => waiting.set(callback, callback) && callback;
window.cancelAnimationFrame = (callback) => waiting.delete(callback);
const nextTask = () => new Promise((resolve) => setTimeout(resolve));
async function frame(seconds) {
  await nextTask();
  now += seconds * 1000;
  for (const due of [...waiting.keys()]) if (waiting.delete(due)) due(now);
  await nextTask();
}

// With `plain`, no render has a new object among its props.
const places = new Map();
const placeOf = (x) => (flags.has('plain') && places.get(x)) || places.set(x, new Vector3(x, 0, 0)).get(x);
const paintOf = (color) => (flags.has('plain') ? color : new Color(color));
const box = (x, props, color = '#ff0000') =>
  h(
    'mesh',
    { key: x, position: placeOf(x), ...props },
    h('boxGeometry'),
    h('meshBasicMaterial', { color: paintOf(color) }),
  );

function Editing() {
  useFeature(({ scene }) => objects({ scene }));
  return null;
}

function Coin({ fields }) {
  const [mount] = useState(() => ({}));
  return h('mesh', { name: `coin ${fields.worth}`, userData: { mount } });
}

function Coins() {
  const types = { coin: { fields: { worth: { default: 1 } } } };
  const cast = useFeature(({ scene }) => entities({ scene, types }));
  Object.assign(game, { cast, entityKind });
  return h(Entities, { cast, components: { coin: Coin } });
}

function OwnRender() {
  useFrame(({ gl, scene, camera }) => gl.render(scene, camera), 1);
  return null;
}

function Boxes({ xs, wait }) {
  if (wait) throw wait;
  // `row` isn't tuned, and must come back as each render gives it.
  const { size, tint, row } = useTune('box', { size: 1, tint: new Color('#0000ff'), row: xs }, { size: {}, tint: {} });
  return [...row.map((x) => box(x)), box(-4, { name: 'tuned', scale: size, 'material-color': tint }, '#0000ff')];
}

function Probe() {
  Object.assign(game, { midplay: useMidplay(), three: useThree((state) => state.get) });
  useFrame((_, delta) =>
    Object.assign(game.heard, { frames: game.heard.frames + 1, seconds: game.heard.seconds + delta }),
  );
  window.game = game;
  return null;
}

function Status() {
  return h('output', null, `${usePaused() ? 'paused' : 'running'} ${useRecord(valueKind, 'box')?.size ?? '-'}`);
}

function Stage({ state, options }) {
  const frameloop = flags.get('frameloop') ?? 'always';
  const parts = [
    h(Probe),
    state.isEditing && h(Editing),
    flags.has('own') && h(OwnRender),
    flags.has('coins') && h(Coins),
  ];
  return h(
    Canvas,
    { key: state.canvas, frameloop, flat: true, camera: { position: [0, 0, 8] } },
    h(Midplay, options, ...parts, h(Suspense, null, h(Boxes, state))),
  );
}

/** The first releases of Fiber 8 pass no context into the canvas. */
const BridgedStage = ({ state }) => h(Stage, { state, options: { midplay: useMidplay() } });

function App() {
  const [state, setState] = useState({ xs: [-2, 0, 2], isEditing: true, canvas: 0, level: 'main' });
  game.set = (more) => setState((last) => ({ ...last, ...more }));
  const options = {
    game: 'fiber',
    level: { format: 'midplay', version: 1, game: 'fiber', id: state.level },
    editor: { load: () => import('midplay/editor'), access: 'designer' },
  };
  if (!flags.has('outer')) return h(Stage, { state, options });
  return h(MidplayProvider, options, h(flags.has('bridge') ? BridgedStage : Stage, { state }), h(Status));
}

const root = createRoot(document.getElementById('root'));
root.render(h(StrictMode, null, h(App)));
Object.assign(game, {
  root,
  frame,
  screenOf(point) {
    const { x, y } = new Vector3(...point).project(game.midplay.editorCamera ?? game.three().camera);
    return [300 + (x + 1) * 320, 180 + (1 - y) * 180];
  },
  boxes: () =>
    game
      .three()
      .scene.children.filter(({ name, visible }) => !name && visible)
      .map(
        ({ position, material }) =>
          `${Math.round(position.x)},${Math.round(position.y)} ${material.color.getHexString()}`,
      )
      .sort(),
});
