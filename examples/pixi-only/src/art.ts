import { Container, Graphics, Rectangle, type Renderer, Sprite, Texture } from 'pixi.js';

/** The same scatter on every run: a number from 0 up to 1 for each whole number. */
const dice = (roll: number) => Math.abs(Math.sin(roll * 12.9898) * 43758.5453) % 1;

/** Draws a shape so many times round a point. */
function around(count: number, radius: number, draw: (x: number, y: number, index: number) => unknown) {
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * 2 * Math.PI + 0.4;
    draw(Math.cos(angle) * radius, Math.sin(angle) * radius, index);
  }
}

function crown(radius: number, [dark, middle, light]: readonly string[]) {
  const art = new Graphics().circle(radius * 0.14, radius * 0.2, radius * 1.04).fill({ color: '#020a0e', alpha: 0.45 });
  around(9, radius * 0.62, (x, y) => art.circle(x, y, radius * 0.4).fill(dark));
  art.circle(0, 0, radius * 0.7).fill(dark);
  around(7, radius * 0.42, (x, y) => art.circle(x - radius * 0.07, y - radius * 0.09, radius * 0.34).fill(middle));
  art.circle(0, 0, radius * 0.4).fill(middle);
  around(4, radius * 0.2, (x, y) => art.circle(x - radius * 0.18, y - radius * 0.22, radius * 0.2).fill(light));
  return art;
}

function hedge() {
  const art = new Graphics().roundRect(-48, -19, 96, 38, 14).fill('#123d33');
  for (let leaf = 0; leaf < 26; leaf++) {
    art
      .circle(dice(leaf) * 80 - 40, dice(leaf + 50) * 20 - 11, 5 + dice(leaf + 90) * 3)
      .fill(leaf % 3 ? '#1b5843' : '#2a7452');
  }
  return art;
}

function flower(color: string) {
  const art = new Graphics();
  around(3, 10, (x, y) => art.circle(x, y, 6).fill('#1d5c45'));
  around(5, 6, (x, y) => art.circle(x, y, 4.5).fill(color));
  return art.circle(0, 0, 3).fill('#fff3c4');
}

function toadstool() {
  const art = new Graphics().circle(2, 3, 13).fill({ color: '#020a0e', alpha: 0.4 }).circle(0, 0, 12).fill('#4fb8d8');
  around(5, 6.5, (x, y, index) => art.circle(x, y, 1.6 + (index % 2)).fill('#e2fbff'));
  return art;
}

function reeds() {
  const art = new Graphics();
  around(7, 15, (x, y, index) =>
    art
      .moveTo(0, 0)
      .quadraticCurveTo(x * 0.2, y, x, y)
      .stroke({ color: index % 2 ? '#3f8f68' : '#2a6e55', width: 3, cap: 'round' }),
  );
  return art;
}

function grass() {
  const art = new Graphics().rect(0, 0, 384, 384).fill('#0e2a2b');
  for (let tuft = 0; tuft < 70; tuft++) {
    const x = 8 + dice(tuft + 1) * 368;
    const y = 12 + dice(tuft + 200) * 364;
    art
      .moveTo(x - 4, y - 6)
      .lineTo(x, y)
      .lineTo(x + 3, y - 8)
      .stroke({ color: tuft % 4 ? '#143836' : '#1b4741', width: 2, cap: 'round' });
  }
  return art;
}

function halo() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  context.fillStyle = context.createRadialGradient(64, 64, 0, 64, 64, 64);
  for (let stop = 0; stop <= 8; stop++)
    context.fillStyle.addColorStop(stop / 8, `rgb(255 255 255 / ${(1 - stop / 8) ** 2.4})`);
  context.fillRect(0, 0, 128, 128);
  return Texture.from(canvas);
}

/** The garden's pictures. A real game would load these. */
export function createArt(renderer: Renderer) {
  const bake = (target: Graphics, frame?: Rectangle) => {
    const texture = renderer.generateTexture({ target, frame, resolution: 2, antialias: true });
    target.destroy();
    return texture;
  };
  const haloTexture = halo();
  const glow = (size: number, tint: string, alpha = 1) =>
    new Sprite({
      label: 'glow',
      texture: haloTexture,
      anchor: 0.5,
      width: size,
      height: size,
      tint,
      alpha,
      blendMode: 'add',
    });

  function wasp() {
    const art = new Graphics();
    for (const side of [-1, 1]) art.ellipse(-2, side * 14, 8, 13).fill({ color: '#dff6ff', alpha: 0.5 });
    art.poly([-30, 0, -19, -4, -19, 4]).fill('#ffd0d6').ellipse(-8, 0, 15, 10).fill('#ff5d73');
    for (const x of [-15, -7]) art.roundRect(x, -9, 4, 18, 2).fill('#2a0f1c');
    return art.circle(9, 0, 7).fill('#a8324f').circle(18, 0, 6).fill('#ff5d73');
  }

  function lantern() {
    const lamp = new Graphics()
      .circle(3, 4, 17)
      .fill({ color: '#020a0e', alpha: 0.4 })
      .regularPoly(0, 0, 17, 6)
      .fill('#2d2a3a');
    return lamp.regularPoly(0, 0, 12, 6).fill('#b08c55').circle(0, 0, 4).fill('#2d2a3a');
  }

  return {
    glow,
    grass: bake(grass(), new Rectangle(0, 0, 384, 384)),
    /** Textures, for curves to place. */
    scenery: {
      oak: bake(crown(62, ['#0f3a35', '#17503f', '#22694b'])),
      birch: bake(crown(46, ['#14424a', '#1d5b5c', '#2c7a70'])),
      hedge: bake(hedge()),
      stone: bake(
        new Graphics().roundRect(-17, -12, 36, 28, 12).fill('#1d3339').roundRect(-18, -14, 35, 26, 12).fill('#47636b'),
      ),
      rose: bake(flower('#ff8fb8')),
      violet: bake(flower('#b79bff')),
      toadstool: bake(toadstool()),
      reeds: bake(reeds()),
    },
    /** Functions, which make a container for each entity. */
    figures: {
      spark: () =>
        new Container({ children: [glow(72, '#7df0ff'), new Graphics().star(0, 0, 4, 13, 4).fill('#eaffff')] }),
      wasp,
      lantern,
    },
  };
}

export type Art = ReturnType<typeof createArt>;
