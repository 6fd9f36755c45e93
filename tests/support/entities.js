import { entities, entityKind } from 'midplay/entities';
import { world } from 'midplay/world';
import { box, startGame } from './world.js';

/** Types that write all that happens to them in `log`. */
export function loggedTypes(log) {
  const spawn = ({ id }) => {
    log.push(`spawn ${id}`);
    return { update: () => log.push(`update ${id}`), dispose: () => log.push(`dispose ${id}`) };
  };
  const logged = (action) => (entity) => log.push(`${action} ${entity.id}`);
  return {
    pickup: {
      prefab: 'coin',
      fields: { worth: { default: 1, min: 0, max: 50 }, unlocks: { entity: 'door' } },
      events: ['taken'],
      spawn,
    },
    zone: { volume: 'box', spawn },
    ball: { volume: 'sphere' },
    drum: { volume: 'cylinder' },
    door: { prefab: 'coin', actions: { open: logged('open'), close: logged('close') }, spawn },
    guard: { fields: { post: { point: true }, route: { list: { point: true } }, path: { curve: true } }, spawn },
    relay: {
      events: ['fired'],
      actions: {
        fire(entity) {
          log.push(`fire ${entity.id}`);
          entity.emit('fired');
        },
      },
    },
  };
}

/** A running world with these entities, and perhaps other `records` and more `types`. */
export async function startEntities(ofLevel, { records, types, options } = {}) {
  const game = await startGame({ entities: ofLevel, ...records }, options);
  const { midplay, scene, edit } = game;
  const log = [];
  midplay.use(world({ scene, prefabs: { crate: box() } }));
  const cast = midplay.use(entities({ scene, prefabs: { coin: box() }, types: { ...loggedTypes(log), ...types } }));
  return {
    ...game,
    cast,
    /** What has happened since the last call. */
    heard: () => log.splice(0),
    change: (id, fields) => edit((tx) => tx.change(entityKind, id, fields)),
    idsAt: (x, y, z) => cast.at({ x, y, z }).map(({ id }) => id),
  };
}
