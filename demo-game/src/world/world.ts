import type { Midplay } from 'midplay';
import type { Gradients } from 'midplay/gradients';
import { terrain } from 'midplay/terrain';
import type { Scene, Vector3 } from 'three';
import { createOutpost } from '../art/outpost';
import { group, paint } from '../art/parts';
import { clearings } from './clearings';
import { createLight } from './light';
import { hullsIn, type Physics } from './physics';
import { createRocks } from './rocks';
import { createSky } from './sky';

const sites = [
  { name: 'Post Office', color: '#ff6a3d', x: 0, y: 1.5, z: 20, yaw: -1.3 },
  { name: 'Ringview', color: '#2fd6c3', x: 4, y: 1, z: -42, yaw: 0.3 },
  { name: 'Copper Flats', color: '#ffc53d', x: 58, y: 2, z: -58, yaw: -0.7 },
  { name: 'Far Side', color: '#ff5fa2', x: -68, y: 2, z: -22, yaw: 1.3 },
  { name: 'Ice Works', color: '#58a6ff', x: 66, y: 0, z: 28, yaw: -1.9 },
  { name: 'Last Stop', color: '#a3e635', x: -10, y: 1, z: 72, yaw: 3 },
];

/** Level ground for the rooms in the level file. */
const buildingPlot = { x: -30, y: 1.5, z: -26, radius: 21 };

export type World = ReturnType<typeof createWorld>;

/** Everything that stays put: the sky, the ground and what stands on it. */
export function createWorld({ use }: Pick<Midplay, 'use'>, scene: Scene, gradients: Gradients, physics: Physics) {
  const plots = [buildingPlot, ...sites.map(({ x, y, z }) => ({ x, y, z, radius: 15 }))];
  use(clearings({ scene, all: plots }));
  const ground = use(terrain({ scene, material: paint('#ffffff') }));
  let isRoad = (_: Vector3) => false;
  const rocks = createRocks(plots, (point) => isRoad(point));
  const sky = createSky(gradients);
  const light = createLight();
  const outposts = group(
    'Outposts',
    sites.map(({ name, color, x, y, z, yaw }) => {
      const outpost = createOutpost(name, color).rotateY(yaw);
      outpost.position.set(x, y, z);
      return outpost;
    }),
  );
  scene.add(sky.object, light.object, rocks.object, outposts);
  scene.fog = sky.haze;

  function strewRocks() {
    rocks.strew(ground.heightAt);
    physics.replace('rocks', () => hullsIn(rocks.object));
  }
  ground.on('change', strewRocks);
  function clearRoad(test: typeof isRoad) {
    isRoad = test;
    strewRocks();
  }
  /** Call after moving a part of an outpost. */
  const measureOutposts = () => physics.replace('outposts', () => hullsIn(outposts));
  measureOutposts();

  return {
    scene,
    ground,
    physics,
    light,
    sky: sky.object,
    haze: sky.haze,
    outposts,
    clearRoad,
    measureOutposts,
  };
}
