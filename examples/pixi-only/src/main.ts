import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets/pixi';
import { curves } from 'midplay/curves/pixi';
import { entities } from 'midplay/entities/pixi';
import { hud } from 'midplay/hud';
import { stageObjects } from 'midplay/objects/pixi';
import { Application, Container } from 'pixi.js';
import level from '../levels/main.json';
import { createArt } from './art';
import { createTypes } from './cast';
import { createGame } from './game';
import { createFirefly, createGarden } from './garden';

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

const art = createArt(app.renderer);
const world = app.stage.addChild(new Container({ label: 'world' }));
world.addChild(createGarden(art));
const game = createGame(world, createFirefly(art), app.screen);
app.canvas.addEventListener('pointermove', ({ x, y }) => Object.assign(game.aim, { x, y, isSet: true }));

const midplay = await createMidplay({
  game: 'firefly',
  level,
  editor: { load: () => import('midplay/editor/pixi'), access: 'designer', canvas: app.canvas },
});
midplay.tune('rules', game.rules, {
  speed: { min: 50, max: 1500 },
  waspSpeed: { min: 0, max: 4 },
  fade: { min: 0, max: 20, hint: 'Health lost each second' },
  sting: { min: 0, max: 200 },
  spark: { min: 0, max: 100, hint: 'Health that a spark gives back' },
});
midplay.tune('firefly', game.firefly, { tint: { color: true } });

midplay.use(assets());
midplay.use(stageObjects({ stage: app.stage }));

// Each adds a layer to the world, so this order is the order of drawing.
const { renderer } = app;
const movers = new Set<(seconds: number) => void>();
const paths = midplay.use(curves({ stage: world, renderer, prefabs: art.scenery }));
const cast = midplay.use(
  entities({ stage: world, renderer, prefabs: art.figures, types: createTypes(game, paths, art, movers) }),
);
world.addChild(game.firefly);

let waspPace = 1;
const flights = ['Moth', 'Glow-worm', 'Lacewing', 'Mayfly', 'Cricket', 'Midge'].map((name, place) => ({
  name,
  score: 30 - place * 5,
}));
const ui = midplay.use(
  hud({ stage: app.stage, renderer, values: { ...game.state, name: '', wasps: 'Busy', flights } }),
);
ui.on('restart', restart);
ui.onChange('wasps', (mood) => (waspPace = { Sleepy: 0.5, Furious: 2 }[String(mood)] ?? 1));
ui.addPoint('firefly', game.firefly);
function pointAtGateway() {
  const gateway = cast.get('gateway');
  if (gateway) ui.addPoint('gateway', gateway.object);
}
cast.on('change', pointAtGateway);
pointAtGateway();

function restart() {
  flights.push({ name: String(ui.get('name') || 'You'), score: game.state.score });
  flights.sort((a, b) => b.score - a.score);
  Object.assign(game.state, { health: 100, score: 0 });
  game.aim.isSet = false;
  cast.respawn();
}

function simulate(seconds: number) {
  game.fly(seconds);
  game.heal(-game.rules.fade * seconds);
  for (const move of movers) move(seconds * waspPace);
  cast.visit(game.firefly, game.firefly.position);
}

function frame(seconds: number) {
  ui.set(game.state);
  if (!midplay.paused && !ui.isModal) simulate(seconds);
  game.follow();
  midplay.update(seconds);
}

if (new URLSearchParams(location.search).has('manual')) {
  // The tests step frames by hand.
  const step = (seconds: number) => [frame(seconds), app.render()];
  Object.assign(window, { game: { ...game, midplay, ui, cast, paths, world, simulate, restart, frame: step } });
} else {
  app.ticker.add(({ deltaMS }) => frame(deltaMS / 1000)).start();
}
