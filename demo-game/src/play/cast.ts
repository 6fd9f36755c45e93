import type { Midplay } from 'midplay';
import { type Entity, entities, pointLight } from 'midplay/entities';
import type { Terrains } from 'midplay/terrain';
import { createGamePieces } from '../art/furniture';
import { createRover } from '../art/props';
import type { Dressing } from '../world/dressing';
import type { Game } from './game';

export type Cast = ReturnType<typeof createCast>['cast'];

/** What a designer can place and wire, and how each sort of thing plays. */
export function createCast({ use }: Pick<Midplay, 'use'>, game: Game, { paths, base }: Dressing, ground: Terrains) {
  const { shift, player } = game;
  /** Seconds of play. Where a rover is follows from it. */
  const clock = { seconds: 0 };
  const backAt = new WeakMap<Entity, number>();

  const cast = use(
    entities({
      prefabs: { ...createGamePieces(), rover: createRover() },
      types: {
        bubble: {
          label: 'Air bubble',
          prefab: 'bubble',
          volume: 'sphere',
          size: [3, 3, 3],
          icon: 'M7 4.5a4.5 4.5 0 1 0 .01 0M4.6 8.4A2.6 2.6 0 0 1 6.4 6.6M12.5 2a1.4 1.4 0 1 0 .01 0',
          color: '#6ff3ff',
          fields: { comesBack: { default: 20, min: 1, max: 120, hint: 'Seconds after it is caught' } },
          spawn(bubble) {
            bubble.on('entered', () => {
              bubble.isEnabled = false;
              backAt.set(bubble, clock.seconds + bubble.fields.comesBack);
              shift.catchBubble();
            });
          },
        },
        key: {
          prefab: 'key',
          volume: 'sphere',
          size: [2.5, 2.5, 2.5],
          icon: 'M5 8a3 3 0 1 0 .01 0M7.2 8.8L13.5 2.5M11.5 4.5l2 2M9.5 6.5L11 8',
          color: '#ffc53d',
          fields: { news: { default: 'A gate has opened' }, points: { default: 250, min: 0, max: 1000, step: 10 } },
          events: ['taken'],
          spawn(key) {
            key.on('entered', () => {
              key.isEnabled = false;
              shift.reward(key.fields.points, key.fields.news);
              key.emit('taken');
            });
          },
        },
        gate: {
          prefab: 'gate',
          icon: 'M2.5 13.5v-11h11v11M6.2 2.5v11M9.8 2.5v11M2.5 8h11',
          color: '#ffc53d',
          actions: {
            open(gate) {
              gate.isEnabled = false;
            },
            close(gate) {
              gate.isEnabled = true;
            },
          },
        },
        zone: {
          volume: 'box',
          size: [8, 4, 8],
          color: '#ff5fa2',
          hint: 'Wire it to something, or let it take air',
          fields: { drain: { default: 0, min: 0, max: 50, hint: 'Percent of a tank each second' } },
        },
        rover: {
          prefab: 'rover',
          icon: 'M2 6.5h12v3H2zM10.5 6.5v-4H13M4.5 10.5a1.6 1.6 0 1 0 .01 0M11.5 10.5a1.6 1.6 0 1 0 .01 0',
          color: '#ff6a3d',
          fields: { route: { curve: true }, speed: { default: 5, min: 0, max: 30, hint: 'Metres a second' } },
        },
        light: pointLight,
      },
    }),
  );
  game.onRestart.add(cast.respawn);

  function drive({ object, fields: { route, speed } }: Entity<{ route?: string; speed: number }>) {
    if (route === undefined) return;
    const driven = (clock.seconds * speed) % (paths.length(route) || 1);
    const [back, front] = [driven - 1.1, driven + 1.1].map((distance) => {
      const point = paths.pointAt(route, distance)?.position;
      const isIndoors = point && base.roomAt({ ...point, y: point.y + 1 }) !== undefined;
      return isIndoors ? point : point?.setY((ground.heightAt(point.x, point.z) ?? point.y) + 0.2);
    });
    if (!back || !front) return;
    object.position.lerpVectors(back, front, 0.5);
    object.lookAt(front);
  }

  /** `seconds` is 0 while the game stands still. */
  function act(seconds: number) {
    clock.seconds += seconds;
    for (const rover of cast.all('rover')) drive(rover);
    if (seconds === 0) return;
    for (const key of cast.all('key')) key.object.rotateY(seconds * 2);
    for (const bubble of cast.all('bubble')) bubble.isEnabled ||= clock.seconds > (backAt.get(bubble) ?? 0);
    const chest = player.position.clone().setY(player.position.y + 1);
    for (const zone of cast.at(chest)) if (zone.type === 'zone') shift.loseAir(zone.fields.drain * seconds);
  }

  return { cast, clock, act };
}
