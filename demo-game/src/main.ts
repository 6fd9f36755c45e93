import { createMidplay } from 'midplay';
import { gradients } from 'midplay/gradients';
import level from '../levels/moon.json';
import { createHud } from './hud';
import { createGame } from './play/game';
import { createScreen } from './screen';
import { tuneGame } from './tuning';
import { dressWorld } from './world/dressing';
import { createWorld } from './world/world';

const { renderer, scene, camera, pixi, stage } = await createScreen();

const midplay = await createMidplay({
  game: 'moonpost',
  level,
  editor: { load: () => import('midplay/editor'), access: 'designer', renderer, scene, camera },
});
const colors = midplay.use(gradients());

const world = createWorld(scene, colors);
const dressing = dressWorld(midplay, world);
const game = createGame(world, colors, camera, renderer.domElement);
const hud = createHud(stage, pixi, colors);
tuneGame(midplay, game, world);

function frame(seconds: number) {
  if (!midplay.paused) game.simulate(seconds);
  dressing.patrol(midplay.paused ? 0 : seconds);
  midplay.update(seconds);
  hud.show(game.shift);
  renderer.render(scene, midplay.editorCamera ?? camera);
  midplay.renderOverlay();
  pixi.render(stage);
}

if (new URLSearchParams(location.search).has('manual')) {
  // The tests step frames by hand.
  Object.assign(window, { game: { ...game, ...dressing, midplay, world, renderer, scene, camera, frame } });
} else {
  let last = performance.now();
  renderer.setAnimationLoop((now) => {
    frame(Math.min(Math.max(now - last, 0) / 1000, 0.25));
    last = now;
  });
}
