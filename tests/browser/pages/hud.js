import { createMidplay } from 'midplay';
import { hud, hudElementKind, hudSceneKind } from 'midplay/hud';
import { Assets, autoDetectRenderer, Container, Graphics, Rectangle, Texture, Ticker } from 'pixi.js';

const renderer = await autoDetectRenderer({
  ...{ width: innerWidth, height: innerHeight, resolution: devicePixelRatio },
  ...{ autoDensity: true, background: '#000000' },
});
const { canvas } = renderer;
document.body.append(canvas);
const stage = new Container();

// An atlas: a red frame, and a green one with a blue border of 10.
const sheet = new Graphics().rect(0, 0, 30, 30).fill('#ff0000').rect(40, 0, 30, 30).fill('#0000ff');
const { source } = renderer.generateTexture(sheet.rect(50, 10, 10, 10).fill('#00ff00'));
source.scaleMode = 'nearest';
source.style.update();
const frameAt = (x, defaultAnchor) => new Texture({ source, frame: new Rectangle(x, 0, 30, 30), defaultAnchor });
const textures = { 'ui/red.png': frameAt(0), 'ui/framed.png': frameAt(40), centred: frameAt(0, { x: 0.5, y: 0.5 }) };
const fonts = { late: 'Late' };

const load = async () => {
  const [{ createEditor }, { hudTool }] = await Promise.all([
    import('midplay/editor/shell'),
    import('midplay/hud/tool'),
  ]);
  return { default: createEditor([hudTool]) };
};
const midplay = await createMidplay({ game: 'test', storage: 'memory', editor: { load, access: 'designer', canvas } });
const ui = midplay.use(
  hud({ stage, renderer, textures, fonts, values: { health: 100, volume: 0, muted: false }, events: ['hit'] }),
);

/** What the game heard, from the page and from the HUD. */
const heard = [];
for (const type of ['pointerdown', 'mousedown', 'click', 'touchstart'])
  canvas.addEventListener(type, () => heard.push(type));
addEventListener('keydown', ({ code }) => heard.push(code));
for (const event of ['play', 'quit']) ui.on(event, () => heard.push(event));
ui.onChange('muted', (value) => heard.push(`muted ${value}`));

function frame(seconds) {
  midplay.update(seconds);
  renderer.render(stage);
}
const records = (kind) => midplay.document.ids(kind).map((id) => ({ id, ...midplay.document.get(kind, id) }));
window.game = {
  midplay,
  ui,
  stage,
  renderer,
  heard,
  Assets,
  Ticker,
  frame,
  elements: () => records(hudElementKind),
  scenes: () => records(hudSceneKind),
};
