import type { Midplay } from 'midplay';
import type { Gradients } from 'midplay/gradients';
import { gradientFill } from 'midplay/gradients/pixi';
import { hud } from 'midplay/hud';
import { drawIcons } from './art/icons';
import { chartWorld } from './minimap';
import type { Cast } from './play/cast';
import type { Game } from './play/game';
import type { Screen } from './screen';
import type { World } from './world/world';

/** All that the game does for its HUD and menus. How they look and when they show is in levels/shared.json. */
export function createHud(
  midplay: Pick<Midplay, 'use' | 'on' | 'capturesInput'>,
  screen: Screen,
  gradients: Gradients,
  game: Game,
  world: World,
  cast: Cast,
) {
  const { shift } = game;
  const ui = midplay.use(
    hud({
      stage: screen.stage,
      renderer: screen.pixi,
      textures: { ...drawIcons(screen.pixi), air: gradientFill(gradients, 'air').texture },
      fonts: { default: 'Avenir Next, Segoe UI, system-ui, sans-serif' },
      values: { air: shift.air, hudScale: 1, debug: false },
      events: ['news'],
    }),
  );
  ui.on('start', game.restart);
  ui.on('quit', game.quit);
  ui.on('rescale', () => (ui.scale = Number(ui.get('hudScale'))));
  addEventListener('keydown', ({ code, repeat }) => {
    if (code === 'Escape' && !repeat && shift.phase === 'running') ui.push('pause');
  });

  const updateMap = chartWorld(midplay, ui.minimap, screen, game, world, cast);
  let heard = shift.news;
  function update() {
    const { phase, seconds, air, score, best, parcels, distance, news } = shift;
    ui.set({ phase, seconds, air, score, best, parcels, distance, news: news.text });
    ui.set({ destination: shift.destination?.name ?? '', editing: midplay.capturesInput });
    if (news !== heard) ui.emit('news');
    heard = news;
    updateMap();
  }
  update();
  return { ui, update };
}
