import type { Curves } from 'midplay/curves/pixi';
import { entityType } from 'midplay/entities/pixi';
import type { Art } from './art';
import type { Game } from './game';

/** The sorts of entity that the level may hold. `movers` are called in each step of the game. */
export function createTypes(game: Game, paths: Curves, art: Art, movers: Set<(seconds: number) => void>) {
  const { rules, state, firefly } = game;

  const start = entityType({
    hint: 'Where the firefly sets out from',
    icon: 'M4 14.5V2M4 2.5h8.5L10.5 5.5l2 3H4',
    color: '#ffe27a',
    count: { min: 1, max: 1 },
    spawn(entity) {
      firefly.position.copyFrom(entity.object);
    },
  });

  const spark = entityType({
    prefab: 'spark',
    volume: 'sphere',
    icon: 'M8 1.5l1.6 4.9 4.9 1.6-4.9 1.6L8 14.5 6.4 9.6 1.5 8l4.9-1.6z',
    color: '#7df0ff',
    fields: { worth: { default: 1, min: 1, max: 10, step: 1 } },
    events: ['caught'],
    actions: { rekindle: (entity) => (entity.isEnabled = true) },
    spawn(entity) {
      entity.on('entered', () => {
        state.score += entity.fields.worth;
        game.heal(rules.spark);
        entity.isEnabled = false;
        entity.emit('caught');
      });
    },
  });

  const wasp = entityType({
    prefab: 'wasp',
    hint: 'It patrols a curve, from the point of that which is nearest',
    icon: 'M8 6c-3 0-3 5 0 8.5C11 11 11 6 8 6M8 6V3M6 9.5h4M7 6 2.5 4M9 6l4.5-2',
    color: '#ff7d88',
    fields: {
      patrol: { curve: true },
      speed: { default: 150, min: 0, max: 600, hint: 'Pixels a second' },
      sting: { default: 0.6, min: 0, max: 4, radius: true },
    },
    spawn(entity) {
      const { object } = entity;
      let distance: number | undefined;
      function move(seconds: number) {
        const { patrol = '', speed, sting } = entity.fields;
        distance = (distance ?? paths.nearestPoint(patrol, object)?.distance ?? 0) + speed * rules.waspSpeed * seconds;
        const point = paths.pointAt(patrol, distance);
        if (point) object.updateTransform({ x: point.position.x, y: point.position.y, rotation: point.rotation });
        if (Math.hypot(object.x - firefly.x, object.y - firefly.y) < sting) game.heal(-rules.sting * seconds);
      }
      movers.add(move);
      return { update: () => (distance = undefined), dispose: () => movers.delete(move) };
    },
  });

  const lantern = entityType({
    prefab: 'lantern',
    icon: 'M5 6h6l-.8 7.5H5.8zM4 6l4-3.5L12 6M8 9v2',
    color: '#ffb454',
    fields: { color: { default: '#ffb454', color: true }, lit: { default: false } },
    actions: { light: (entity) => entity.emit('lit'), snuff: (entity) => entity.emit('snuffed') },
    events: ['lit', 'snuffed'],
    spawn(entity) {
      const glow = entity.object.addChild(art.glow(380, entity.fields.color, 0.75));
      const update = () => Object.assign(glow, { tint: entity.fields.color, visible: entity.fields.lit });
      entity.on('lit', () => (glow.visible = true));
      entity.on('snuffed', () => (glow.visible = false));
      update();
      return { update, dispose: () => glow.destroy() };
    },
  });

  const zone = entityType({
    volume: 'box',
    size: [3, 2, 3],
    color: '#8be28b',
    hint: 'Wire it to what should happen as the firefly comes and goes',
  });

  return { start, spark, wasp, lantern, zone };
}
