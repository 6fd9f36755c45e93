import type { Document } from 'midplay';
import type { Media } from 'midplay/media';
import { generateRooms } from '../generator/generate';
import { withGame } from '../generator/in-level';
import type { DungeonOptions } from '../generator/options';
import { type Room, roomKind } from '../kind';
import { likeliestKit, recipeFor } from '../kit/recipe';
import type { RoomsRuntime } from '../link';

export interface GameDungeonOptions extends DungeonOptions {
  /** Takes its prefabs from this kit alone, by the name that the editor shows. By default, it is the likeliest. */
  readonly kit?: string;
}

/** Generates from the running game's prefabs, as the designer has weighed them, once their models have loaded. */
export async function generateInGame(
  { runtime, media, document }: { runtime: RoomsRuntime; media: Media; document: Document },
  { kit, ...options }: GameDungeonOptions,
): Promise<Record<string, Room>> {
  const { prefabs, placements } = runtime;
  placements.flush();
  const ids = options.prefabs ? Object.keys(options.prefabs) : kit === undefined ? prefabs.ids : prefabs.idsOfKit(kit);
  if (kit !== undefined && ids.length === 0) {
    const kits = [...new Set(prefabs.ids.map((id) => `"${prefabs.kitOf(id)}"`))];
    throw new RangeError(`There is no kit "${kit}". The game has ${kits.join(', ') || 'none'}.`);
  }
  const { keep = {} } = options;
  const ofLevel = document.ids(roomKind).flatMap((id) => {
    const room = Object.hasOwn(keep, id) ? undefined : document.get(roomKind, id);
    return room ? [[id, room] as const] : [];
  });
  const { avoid = Object.fromEntries(ofLevel) } = options;
  const standing = Object.values({ ...avoid, ...keep }).map(({ prefab }) => prefab);
  // Asking for a model is what loads it.
  for (const id of [...ids, ...standing, options.start, options.end]) placements.prefabs.find(id ?? '');
  await media.source?.ready();
  placements.flush();
  const recipe = options.prefabs ? {} : recipeFor(prefabs, prefabs.idsOfKit(kit ?? likeliestKit(prefabs)), options);
  return generateRooms(withGame(runtime, { ...options, ...recipe, avoid }));
}
