import type { Feature } from 'midplay';
import { isLight, joinExport, shownNodes } from 'midplay/scene';
import { lendLight, type Placements, usePlacements } from 'midplay/world';
import type { Cast, EntitiesOptions, EntityType } from './api';
import type { AnyValues } from './common-api';
import { declareTypes } from './declared-types';
import { listForExport } from './exported';
import { entityKind } from './kind';
import { entitiesLink } from './link';
import { SceneEnsemble } from './scene/ensemble';
import type { AnySceneType, SceneType } from './scene/placed-entry';

/** Spawns the level's entities, each by the game's type for it, and carries events along their wires. */
export function entities<const Types = AnyValues>(options: EntitiesOptions<Types>): Feature<Cast<Types>>;
// The declarations are checked as the feature starts, and each entity is given the fields of its own type.
export function entities(
  options: Omit<EntitiesOptions, 'types'> & { types: Record<string, AnySceneType> },
): Feature<unknown> {
  return {
    name: entityKind.name,
    start(context) {
      const types = declareTypes(options?.types);
      const placements = usePlacements(context, options);
      for (const type of types.values()) reserveLights(type, placements);
      const ensemble = new SceneEnsemble(context, placements, types);
      joinExport(context, () => listForExport(ensemble));
      entitiesLink.share(context, ensemble);
      return ensemble.cast;
    },
  };
}

/** Gives back a type that is declared apart from `entities`, so that its fields are typed there too. */
export const entityType = <const Fields = unknown>(type: EntityType<Fields>): EntityType<Fields> => type;

/** The pool makes its lights for the first that it is lent. Doing so now saves compiling every shader again later. */
function reserveLights({ given }: SceneType, placements: Placements): void {
  const prefab = given.prefab === undefined ? undefined : placements.prefabs.find(given.prefab);
  const lights = [
    ...(given.light ? [given.light()] : []),
    ...(prefab ? shownNodes(prefab.object).filter(isLight) : []),
  ];
  for (const light of lights) lendLight(placements, light)();
}
