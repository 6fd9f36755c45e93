// A PixiJS world larger than the screen, with a follow camera, and a 2D tool of the game's own.
import { createMidplay, defineFeature, defineKind } from 'midplay';
import { createEditor, defineTool } from 'midplay/editor/shell';
import { useViewport2d } from 'midplay/editor/viewport-2d';
import { autoDetectRenderer, Container, Graphics } from 'pixi.js';
import * as v from 'valibot';

const flags = new URLSearchParams(location.search);
// The stage has fewer units than the canvas has CSS pixels, as in a game that is stretched to the window.
const renderer = await autoDetectRenderer({ width: 640, height: 360, background: '#000000' });
const { canvas } = renderer;
Object.assign(canvas.style, { display: 'block', width: '100vw', height: '100vh', touchAction: 'none' });
document.body.append(canvas);

const stage = new Container();
const world = stage.addChild(new Container({ scale: 0.5 }));
const hud = stage.addChild(new Container({ label: 'midplay:hud' }));
hud.addChild(new Graphics().rect(300, 40, 40, 10).fill('#0000ff'));
/** The top left of what the game shows. One unit of the world is one CSS pixel. */
const camera = { x: 1000, y: 1000 };

const pair = v.tuple([v.number(), v.number()]);
const crateKind = defineKind({
  name: 'crates',
  schema: v.object({ position: pair, angle: v.optional(v.number(), 0), scale: v.optional(pair, [1, 1]) }),
});
const crates = defineFeature('crates', (context) => {
  const shown = new Map();
  context.each(crateKind, ({ position: [x, y], angle, scale }, id) => {
    const crate = world.addChild(new Graphics({ x, y, angle, label: id }).rect(-40, -30, 80, 60).fill('#ff0000'));
    crate.scale.set(...scale);
    shown.set(id, crate);
    return () => [shown.delete(id), crate.destroy()];
  });
  return shown;
});

const crateTool = defineTool({
  ...{ name: 'crates', label: 'Crates', feature: crates, kinds: [crateKind] },
  start(tool, shown) {
    const viewport = useViewport2d(tool, world);
    const flag = { at: [1800, 1500] };
    Object.assign(game, { viewport, flag, selection: tool.selection });
    tool.selectable(crateKind, { noun: 'crate' });
    viewport.add(crateKind, {
      pick(pointer) {
        const object = viewport.drawnAt(pointer, world);
        return object && { id: object.label, object };
      },
      bounds: ({ id }) => (shown.has(id) ? viewport.measure(shown.get(id)) : undefined),
      pose: ({ id }) => tool.document.get(crateKind, id),
      move: (tx, { id }, pose) => tx.change(crateKind, id, pose),
    });
    const follow = ({ point }) => Object.assign(flag, { at: viewport.snapped(point) });
    const drag = () => ({ move: follow, release: follow, abort() {} });
    viewport.draw((pen) => pen.dot(flag.at, { color: '#00ff00', drag }));
    const click = ({ point }) =>
      tool.edit('Add', (tx) => tx.add(crateKind, crypto.randomUUID(), { position: viewport.snapped(point) }));
    const place = () => Object.assign(viewport, { mode: { hint: () => 'Click to place a crate.', click } });
    tool.panel((panel) => panel.actions({ label: 'Place', run: place }));
  },
});

const records = {
  crates: { a: { position: [1500, 1300] }, b: { position: [1700, 1300] }, far: { position: [4000, 200] } },
};
const midplay = await createMidplay({
  ...{ game: 'meadow', storage: 'memory' },
  level: { format: 'midplay', version: 1, game: 'meadow', id: 'main', records },
  editor: { load: async () => ({ default: createEditor([crateTool]) }), access: 'designer', canvas },
});
midplay.use(crates());

// Some games move the stage itself, and some keep one set of options for every render.
const followed = flags.has('stage') ? stage : world;
const options = { container: stage };
const game = {
  ...{ midplay, stage, world, hud, camera },
  crate: (id) => midplay.document.get(crateKind, id),
  crates: () => midplay.document.ids(crateKind).map(game.crate),
  frame(seconds) {
    followed.position.set(-camera.x / 2, -camera.y / 2);
    if (followed === stage) hud.position.set(camera.x / 2, camera.y / 2);
    midplay.update(seconds);
    renderer.render(options);
  },
};
window.game = game;
