import { createMidplay } from 'midplay';
import { assets } from 'midplay/assets';
import { gradients } from 'midplay/gradients';
import { planets } from 'midplay/planets';
import shared from '../levels/shared.json';
import {
  fetchFirstLevel,
  followEditor,
  keepLevelInAddress,
  levels,
  moddable,
  offerTravel,
  resumeModLevel,
} from './editing';
import { guideFirstVisit } from './first-visit';
import { createHud } from './hud';
import { createCast } from './play/cast';
import { createGame } from './play/game';
import { createScreen } from './screen';
import { tuneGame } from './tuning';
import { dressWorld } from './world/dressing';
import { createPhysics } from './world/physics';
import { createWorld } from './world/world';

const screen = await createScreen();
const { renderer, scene, camera, pixi, stage } = screen;

const first = await fetchFirstLevel();
const midplay = await createMidplay({
  game: 'moonpost',
  level: first.file,
  shared,
  moddable,
  editor: {
    load: () => import('./editor'),
    access: import.meta.env.DEV ? 'designer' : 'player',
    urlFlag: 'debug',
    renderer,
    scene,
    camera,
    levels,
  },
});
const colors = midplay.use(gradients());
midplay.use(assets());

const world = createWorld(midplay, scene, colors, await createPhysics(midplay));
midplay.use(planets({ scene: world.sky }));
const dressing = dressWorld(midplay, world);
const game = createGame(world, colors, camera, renderer.domElement);
const acting = createCast(midplay, game, dressing, world.ground);
const hud = createHud(midplay, screen, colors, game, world, acting.cast);
dressing.base.follow(game.player.object.position);
hud.ui.minimap.plan = dressing.base.plan;
tuneGame(midplay, game, world);
followEditor(midplay, hud.ui, game, world);
offerTravel(midplay, first.id, hud.ui, game);
await resumeModLevel(midplay);
keepLevelInAddress(midplay);
const updateHints = guideFirstVisit(midplay);

function frame(seconds: number) {
  const isStill = midplay.paused || hud.ui.isModal;
  if (!isStill) {
    dressing.sweepRoad();
    game.simulate(seconds);
  }
  acting.act(isStill ? 0 : seconds);
  hud.update();
  midplay.update(seconds);
  updateHints();
  renderer.render(scene, midplay.editorCamera ?? camera);
  midplay.renderOverlay();
  pixi.render(stage);
}

if (new URLSearchParams(location.search).has('manual')) {
  // The tests step frames by hand.
  Object.assign(window, {
    game: { ...game, ...dressing, ...acting, midplay, ui: hud.ui, world, renderer, scene, camera, frame },
  });
} else {
  let last = performance.now();
  renderer.setAnimationLoop((now) => {
    frame(Math.min(Math.max(now - last, 0) / 1000, 0.25));
    last = now;
  });
}
