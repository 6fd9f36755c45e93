import type { Gradients } from 'midplay/gradients';
import { type PerspectiveCamera, Vector2 } from 'three';
import type { World } from '../world/world';
import { createBeacon } from './beacon';
import { ChaseCamera } from './chase-camera';
import { createConfetti } from './confetti';
import { createControls } from './controls';
import { Player } from './player';
import { Shift } from './shift';

export type Game = ReturnType<typeof createGame>;

/** Everything that moves. */
export function createGame(world: World, gradients: Gradients, camera: PerspectiveCamera, canvas: HTMLElement) {
  const outposts = world.outposts.children;
  const controls = createControls(canvas);
  const player = new Player(world);
  const chase = new ChaseCamera(camera, player, world);
  const shift = new Shift(player, outposts);
  const beacon = createBeacon(gradients);
  const confetti = createConfetti();
  const moving = [player.object, beacon.object, confetti.object];
  world.scene.add(...moving);

  const onRestart = new Set<() => void>();

  function goHome() {
    if (outposts[0]) player.placeAt(outposts[0].position);
    chase.reset();
  }

  function restart() {
    shift.start();
    goHome();
    for (const listener of onRestart) listener();
  }

  function quit() {
    restart();
    shift.phase = 'start';
  }

  function simulate(seconds: number) {
    if (shift.phase === 'start' && controls.move.length() > 0) shift.start();

    const { move, jump } = shift.phase === 'running' ? controls : { move: new Vector2(), jump: false };
    const delivered = shift.parcels;
    player.update(seconds, { move, jump, viewYaw: chase.yaw });
    shift.update(seconds);
    if (shift.parcels > delivered) confetti.burst(player.position);

    if (shift.destination) beacon.update(seconds, player.position, shift.destination.position);
    confetti.update(seconds);
    chase.update(seconds, controls.takeLook());
    world.light.follow(player.position);
  }

  goHome();
  simulate(0);
  return { player, chase, shift, moving, onRestart, simulate, restart, quit };
}
