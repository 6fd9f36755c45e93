import type { Midplay } from 'midplay';
import type { Minimap } from 'midplay/hud';
import { captureMinimap } from 'midplay/hud/three';
import type { Object3D } from 'three';
import type { Cast } from './play/cast';
import type { Game } from './play/game';
import type { Screen } from './screen';
import type { World } from './world/world';

/** Puts the moon and what moves on it on the minimap. Returns what keeps them current. */
export function chartWorld(
  midplay: Pick<Midplay, 'on' | 'capturesInput'>,
  minimap: Minimap,
  { renderer, scene }: Screen,
  game: Game,
  world: World,
  cast: Cast,
) {
  const hide: Object3D[] = [];
  const track = (kind: string, objects: Object3D[]) => objects.map((object) => ({ object, marker: minimap.add(kind) }));
  let tracked: ReturnType<typeof track> = [];
  function followCast() {
    const objectsOf = (type: 'bubble' | 'rover') => cast.all(type).map(({ object }) => object);
    hide.splice(0, Infinity, world.sky, ...game.moving, ...objectsOf('bubble'), ...objectsOf('rover'));
    for (const { marker } of tracked) marker.remove();
    tracked = [...track('outpost', world.outposts.children), ...track('bubble', objectsOf('bubble'))];
  }
  followCast();
  cast.on('change', followCast);

  const picture = captureMinimap(minimap, { renderer, scene, hide, bounds: [-160, -160, 160, 160] });
  let isStale = false;
  midplay.on('change', () => (isStale = true));
  // Taking the picture asks the terrain for the chunks that it needs, so it is taken again once those are built.
  let hasNewGround = false;
  const awaitGround = () => world.ground.ready().then(() => (hasNewGround = true));
  awaitGround();

  const courier = minimap.add('courier');
  const destination = minimap.add('destination');

  return () => {
    // The picture waits until the designer is done, since taking it draws the whole world.
    if ((isStale || hasNewGround) && !midplay.capturesInput) {
      picture.refresh();
      if (isStale) awaitGround();
      isStale = false;
      hasNewGround = false;
    }

    const { position, rotation } = game.player.object;
    Object.assign(courier, { x: position.x, z: position.z, heading: Math.PI - rotation.y });
    minimap.target = { x: position.x, z: position.z, heading: -game.chase.yaw };
    const { x, z } = game.shift.destination?.position ?? position;
    Object.assign(destination, { x, z });
    for (const { object, marker } of tracked) {
      marker.x = object.visible ? object.position.x : Infinity;
      marker.z = object.position.z;
    }
  };
}
