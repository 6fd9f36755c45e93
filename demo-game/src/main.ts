import { createMidplay } from 'midplay';
import { gradients } from 'midplay/gradients';
import level from '../levels/moon.json';
import { createHud } from './hud';
import { createGame } from './play/game';
import { createScreen } from './screen';
import { tuneGame } from './tuning';
import { createWorld } from './world/world';

const { renderer, scene, camera, pixi, stage } = await createScreen();

const midplay = await createMidplay({ game: 'moonpost', level });
const colors = midplay.use(gradients());

const world = createWorld(scene, colors);
const game = createGame(world, colors, camera, renderer.domElement);
const hud = createHud(stage, pixi, colors);
tuneGame(midplay, game, world);

function frame(seconds: number) {
  if (!midplay.paused) game.simulate(seconds);
  midplay.update(seconds);
  hud.show(game.shift);
  renderer.render(scene, midplay.editorCamera ?? camera);
  midplay.renderOverlay();
  pixi.render(stage);
}

if (new URLSearchParams(location.search).has('manual')) {
  // The tests step frames by hand.
  Object.assign(window, { game: { ...game, midplay, world, renderer, scene, camera, frame } });
} else {
  let last = performance.now();
  renderer.setAnimationLoop((now) => {
    frame(Math.min(Math.max(now - last, 0) / 1000, 0.25));
    last = now;
  });
}
