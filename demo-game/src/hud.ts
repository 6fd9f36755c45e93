import type { Gradients } from 'midplay/gradients';
import { gradientFill } from 'midplay/gradients/pixi';
import { Container, Graphics, type Renderer, Text } from 'pixi.js';
import { palette } from './art/parts';
import type { Shift } from './play/shift';

const fontFamily = ['Avenir Next', 'Segoe UI', 'system-ui', 'sans-serif'];

function label(text: string, fontSize: number, x: number, y: number, fill = palette.hull) {
  const style = { fontFamily, fontSize, fill, fontWeight: 'bold', align: 'center' } as const;
  return new Text({ text, style, x, y, anchor: 0.5, resolution: devicePixelRatio * 2 });
}

/** A dark plate with its middle at the origin. */
function card(width: number, height: number, ...children: Container[]) {
  const plate = new Graphics()
    .roundRect(-width / 2, -height / 2, width, height, 16)
    .fill({ color: '#120f33', alpha: 0.78 })
    .stroke({ color: '#ffffff', alpha: 0.16, width: 1.5 });
  return new Container({ children: [plate, ...children] });
}

export function createHud(stage: Container, renderer: Renderer, gradients: Gradients) {
  const clock = label('', 38, 0, -11);
  const address = label('', 15, 0, 24, palette.lamp);
  const score = label('', 30, 0, -11);
  const parcels = label('', 14, 0, 21, palette.lamp);
  const air = new Graphics({ x: -70 }).roundRect(0, -7, 180, 14, 7).fill(gradientFill(gradients, 'air'));
  const track = new Graphics().roundRect(-70, -7, 180, 14, 7).fill({ color: '#ffffff', alpha: 0.14 });
  const news = label('', 28, 0, 0);
  news.style.stroke = { color: '#120f33', width: 5, join: 'round' };

  const clockCard = card(230, 84, clock, address);
  const scoreCard = card(130, 76, score, parcels);
  const airCard = card(260, 44, label('AIR', 15, -98, 0, palette.air), track, air);
  const running = new Container({ children: [clockCard, scoreCard, airCard, news] });

  const start = card(
    400,
    216,
    label('MOONPOST', 52, 0, -60),
    label('Deliver the parcels before your air runs out', 14, 0, -18, palette.lamp),
    label('WASD runs  ·  drag looks round\nSpace jumps  ·  hold it for the jetpack', 14, 0, 24, '#b9b4e6'),
    label('Run to start', 20, 0, 76, palette.air),
  );
  const reason = label('', 22, 0, -88, palette.post);
  const total = label('', 68, 0, -28);
  const summary = label('', 17, 0, 32, palette.lamp);
  const results = card(400, 250, reason, total, summary, label('Space for another shift', 20, 0, 86, palette.air));
  const screens = { start, running, results };
  const root = stage.addChild(new Container({ children: Object.values(screens) }));

  function arrange() {
    const scale = Math.min(renderer.screen.width / 560, renderer.screen.height / 720);
    const width = renderer.screen.width / scale;
    const height = renderer.screen.height / scale;
    root.scale.set(scale);
    clockCard.position.set(width / 2, 96);
    scoreCard.position.set(width - 85, 92);
    airCard.position.set(150, height - 42);
    news.position.set(width / 2, 190);
    start.position.set(Math.min(240, width / 2), height - 148);
    results.position.set(width / 2, height / 2);
  }
  renderer.on('resize', arrange);
  arrange();

  return {
    show(shift: Shift) {
      for (const [phase, screen] of Object.entries(screens)) screen.visible = phase === shift.phase;
      const seconds = Math.ceil(shift.seconds);
      clock.text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
      clock.tint = seconds <= 10 ? palette.post : '#ffffff';
      address.text = `${shift.destination?.name}  ·  ${Math.round(shift.distance)} m`;
      score.text = total.text = shift.score;
      parcels.text = `${shift.parcels} delivered`;
      summary.text = `${parcels.text}  ·  best ${shift.best}`;
      air.scale.x = shift.air / 100;
      air.tint = shift.air < 25 ? palette.post : '#ffffff';
      news.text = reason.text = shift.news.text;
      news.alpha = Math.min(Math.max(2.5 - shift.news.age, 0), 1);
    },
  };
}
