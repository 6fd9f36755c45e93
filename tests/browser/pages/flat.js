import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets/pixi';
import { curves } from 'midplay/curves/pixi';
import { entities } from 'midplay/entities/pixi';
import { hud } from 'midplay/hud';
import { autoDetectRenderer, Container, Graphics } from 'pixi.js';

const renderer = await autoDetectRenderer({ width: innerWidth, height: innerHeight, background: '#000000' });
const { canvas } = renderer;
document.body.append(canvas);
const stage = new Container();
// A unit is 50 pixels on the screen, with the origin in its middle.
const world = stage.addChild(new Container({ x: 640, y: 360, scale: 2 }));
const block = (width, height, color) => renderer.generateTexture(new Graphics().rect(0, 0, width, height).fill(color));
const prefabs = {
  coin: block(20, 20, '#ffff00'),
  fence: block(40, 6, '#ff0000'),
  tree: () => new Graphics().circle(0, 0, 8).fill('#00ff00'),
};

const heard = [];
const types = {
  key: { prefab: 'coin', fields: { worth: { default: 1, min: 0, max: 9 } }, events: ['taken'] },
  gate: { prefab: 'fence', actions: { open: ({ name }) => heard.push(`open ${name}`) } },
  zone: { volume: 'box', size: [3, 2, 2] },
  bubble: { volume: 'sphere' },
  guard: { fields: { post: { point: true }, sight: { default: 2, radius: true }, patrol: { curve: true } } },
  poster: { prefab: 'poster' },
};

const levelOf = (id, records = {}) => ({ format: 'midplay', version: 1, game: 'test', id, records });
const midplay = await createMidplay({
  game: 'test',
  level: levelOf('main', JSON.parse(new URLSearchParams(location.search).get('records') ?? '{}')),
  moddable: true,
  editor: { load: () => import('midplay/editor/pixi'), access: 'designer', canvas },
});
const options = { stage: world, renderer, prefabs, pixelsPerUnit: 25 };
const library = midplay.use(assets());
const paths = midplay.use(curves(options));
const cast = midplay.use(entities({ ...options, types }));
const ui = midplay.use(hud({ stage, renderer, events: ['lever'] }));

function frame(seconds) {
  midplay.update(seconds);
  renderer.render(stage);
}
window.game = { midplay, library, paths, cast, ui, world, heard, levelOf, frame };
