// A PixiJS title screen that is laid out by the window's size. Nothing in it is interactive but the button.
import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets/pixi';
import { stageObjects } from 'midplay/objects/pixi';
import { autoDetectRenderer, Cache, Container, Graphics, Sprite, Text, Texture } from 'pixi.js';

const renderer = await autoDetectRenderer({
  width: innerWidth,
  height: innerHeight,
  resolution: 0.5,
  autoDensity: true,
});
const { canvas } = renderer;
canvas.style.display = 'block';
document.body.append(canvas);

function paint(label, width, height, color, hole = [0, 0, 0, 0]) {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  Object.assign(context, { fillStyle: color }).fillRect(0, 0, width, height);
  context.clearRect(...hole);
  const texture = Object.assign(Texture.from(context.canvas, true), { label });
  Cache.set(label, texture);
  return texture;
}

const stage = new Container();
const sky = stage.addChild(new Sprite({ label: 'sky', texture: paint('sky', 8, 8, '#000040') }));
const menu = stage.addChild(new Container({ label: 'menu' }));
const logo = menu.addChild(new Sprite({ label: 'logo', anchor: 0.5, texture: paint('logo', 200, 80, '#ffffff') }));
const ring = menu.addChild(
  new Sprite({ label: 'ring', x: 300, y: 250, texture: paint('ring', 120, 120, '#ff8000', [20, 20, 80, 80]) }),
);
const play = menu.addChild(new Container({ label: 'play', eventMode: 'static' }));
play.addChild(new Graphics({ label: 'plate' }).rect(-120, -40, 240, 80).fill('#404040'));
const style = { fontFamily: 'sans-serif', fontSize: 30, fill: '#ffffff' };
const caption = play.addChild(new Text({ label: 'caption', text: 'Go', anchor: 0.5, style }));
const coinTexture = paint('coin', 40, 40, '#ffff00');
const coins = [0, 1, 2].map(() => menu.addChild(new Sprite(coinTexture)));
const banner = menu.addChild(new Graphics({ label: 'banner' }).rect(760, 250, 160, 60).fill('#00ffff'));
banner.mask = menu.addChild(new Graphics().rect(760, 250, 80, 60).fill('#ffffff'));
const ghost = stage.addChild(new Graphics({ label: 'ghost', visible: false }).rect(0, 0, 2000, 2000).fill('#ff00ff'));
stage
  .addChild(new Container({ label: 'midplay:own' }))
  .addChild(new Graphics({ label: 'theirs' }).rect(850, 450, 60, 60).fill('#ff0000'));

function layOut() {
  renderer.resize(innerWidth, innerHeight);
  sky.setSize(innerWidth, innerHeight);
  logo.position.set(innerWidth / 2, 150);
  play.position.set(innerWidth / 2, 350);
  for (const [index, coin] of coins.entries()) coin.position.set(innerWidth / 2 - 120 + index * 100, 480);
}
layOut();

const heard = [];
for (const name of ['pointertap', 'pointerover']) play.on(name, () => heard.push(name));

const levelOf = (id) => ({ format: 'midplay', version: 1, game: 'title', id, records: {} });
const levels = { home: levelOf('home'), away: levelOf('away') };
const midplay = await createMidplay({
  ...{ game: 'title', level: levels.home, moddable: true },
  editor: { load: () => import('midplay/editor/pixi'), access: 'designer', canvas, levels },
});
const library = midplay.use(assets());
const edits = midplay.use(stageObjects({ stage }));

window.game = {
  ...{ midplay, library, edits, levels, stage, logo, ring, play, caption, coins, ghost, heard },
  frame(seconds) {
    if (renderer.screen.width !== innerWidth) layOut();
    midplay.update(seconds);
    renderer.render(stage);
  },
};
