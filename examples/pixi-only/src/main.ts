import { createMidplay } from 'midplay';
import { hud } from 'midplay/hud';
import { Application } from 'pixi.js';
import level from '../levels/main.json';
import { createGame } from './game';

const app = new Application();
await app.init({
  resizeTo: window,
  resolution: devicePixelRatio,
  autoDensity: true,
  antialias: true,
  background: '#0b1f26',
  autoStart: false,
});
document.body.append(app.canvas);

const game = createGame(app.stage, app.screen);
app.canvas.addEventListener('pointermove', ({ x, y }) => Object.assign(game.aim, { x, y }));

const midplay = await createMidplay({
  game: 'firefly',
  level,
  editor: { load: () => import('midplay/editor/pixi'), access: 'designer', canvas: app.canvas },
});
midplay.tune('rules', game.rules, {
  speed: { min: 50, max: 1500 },
  waspSpeed: { min: 0, max: 2 },
  fade: { min: 0, max: 20, hint: 'Health lost each second' },
  sting: { min: 0, max: 200 },
  spark: { min: 0, max: 100, hint: 'Health that a spark gives back' },
});
midplay.tune('firefly', game.firefly, { tint: { color: true } });

const ui = midplay.use(hud({ stage: app.stage, renderer: app.renderer, values: game.state }));
ui.on('restart', game.restart);

function frame(seconds: number) {
  ui.set(game.state);
  if (!midplay.paused && !ui.isModal) game.simulate(seconds);
  midplay.update(seconds);
}

if (new URLSearchParams(location.search).has('manual')) {
  // The tests step frames by hand.
  Object.assign(window, { game: { ...game, midplay, ui, frame: (seconds: number) => [frame(seconds), app.render()] } });
} else {
  app.ticker.add(({ deltaMS }) => frame(deltaMS / 1000)).start();
}
