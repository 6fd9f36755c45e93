import { Container, Graphics, Text, TilingSprite } from 'pixi.js';
import type { Art } from './art';

/** In pixels. A unit of the level is 64 of them. */
export const gardenSize = { width: 2816, height: 1920 };

function pond() {
  const water = new Graphics({ label: 'water' })
    .ellipse(0, 0, 232, 150)
    .fill('#0a2028')
    .ellipse(0, 0, 218, 137)
    .fill('#12405a')
    .ellipse(-14, -8, 168, 98)
    .fill('#175070');
  const moon = new Graphics({ label: 'moon', x: 62, y: -34 })
    .circle(0, 0, 42)
    .fill({ color: '#cfeaff', alpha: 0.12 })
    .circle(0, 0, 27)
    .fill({ color: '#e6f4ff', alpha: 0.7 });
  const lily = (label: string, x: number, y: number, rotation: number) =>
    new Graphics({ label, x, y, rotation }).moveTo(0, 0).arc(0, 0, 22, 0.35, -0.35).closePath().fill('#2f8460');
  const children = [
    water,
    moon,
    lily('lily', -110, 30, 1),
    lily('second lily', -58, 72, 4),
    lily('third lily', 128, 52, 2.6),
  ];
  return new Container({ label: 'pond', x: 1090, y: 1170, children });
}

function sign() {
  const board = new Graphics({ label: 'board' })
    .roundRect(-76, -20, 158, 48, 8)
    .fill({ color: '#020a0e', alpha: 0.4 })
    .roundRect(-79, -24, 158, 48, 8)
    .fill('#5b4230')
    .stroke({ color: '#7d5d42', width: 3 });
  const style = { fill: '#ffe9a8', fontFamily: 'Georgia, serif', fontSize: 21 };
  const words = new Text({ label: 'words', text: 'Rose garden', anchor: 0.5, style, resolution: 2 });
  return new Container({ label: 'sign', x: 1520, y: 790, angle: -5, children: [board, words] });
}

/** What the game's own code puts in the world. Each thing has a label, by which the editor knows it. */
export function createGarden(art: Art) {
  const lawn = new TilingSprite({ label: 'lawn', texture: art.grass, ...gardenSize });
  return new Container({ label: 'garden', children: [lawn, pond(), sign()] });
}

export function createFirefly(art: Art) {
  const body = new Graphics({ label: 'body' });
  for (const side of [-1, 1]) body.ellipse(1, side * 10, 6, 10).fill({ color: '#ffffff', alpha: 0.55 });
  body.ellipse(-6, 0, 12, 8).fill('#fffbe0').circle(9, 0, 5.5).fill('#6b5a2e');
  return new Container({
    label: 'firefly',
    tint: '#ffe27a',
    children: [art.glow(340, '#ffffff', 0.4), art.glow(90, '#ffffff'), body],
  });
}
