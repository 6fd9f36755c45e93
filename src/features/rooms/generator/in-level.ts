import type { RoomsRuntime } from '../link';
import type { DungeonOptions, GenerateOptions } from './options';

/** A request with all that the running game adds to it: shapes, door types and `refuse`. Only `prefabs` are placed. */
export function withGame(runtime: RoomsRuntime, options: DungeonOptions): GenerateOptions {
  const { prefabs = {}, start, end, keep = {}, avoid = {} } = options;
  const { placements, joinOptions, refuse } = runtime;
  const asked = [...Object.keys(prefabs), ...[start, end].filter((id) => id !== undefined)];
  const missing = asked.find((id) => !placements.prefabs.find(id));
  if (missing !== undefined) {
    const named = runtime.prefabs.ids.find((id) => placements.prefabs.nameOf(id) === missing);
    throw new RangeError(
      `There is no prefab "${missing}".${named ? ` The one of that name has the id "${named}".` : ''}`,
    );
  }
  const standing = [...Object.values(keep), ...Object.values(avoid)].map(({ prefab }) => prefab);
  const unasked = standing.filter((id) => !asked.includes(id)).map((id) => [id, { weight: 0 }]);
  return {
    ...options,
    ...joinOptions,
    refuse,
    nameOf: placements.prefabs.nameOf,
    prefabs: { ...Object.fromEntries(unasked), ...prefabs },
    shapes: Object.fromEntries([...asked, ...standing].map((id) => [id, runtime.measured(id).shape])),
  };
}
