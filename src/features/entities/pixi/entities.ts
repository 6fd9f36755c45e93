import type { Feature } from 'midplay';
import { useSprites } from 'midplay/world/pixi';
import type { AnyValues } from '../common-api';
import { type AnyType, declareTypes } from '../declared-types';
import { entityKind } from '../kind';
import type { Cast, EntitiesOptions, EntityType } from './api';
import { StageEnsemble } from './ensemble';
import { stageEntitiesLink } from './link';

/** Spawns the level's entities on a PixiJS stage, as seen from above, and carries events along their wires. */
export function entities<const Types = AnyValues>(options: EntitiesOptions<Types>): Feature<Cast<Types>>;
// The declarations are checked as the feature starts, and each entity is given the fields of its own type.
export function entities(
  options: Omit<EntitiesOptions, 'types'> & { types: Record<string, AnyType> },
): Feature<unknown> {
  return {
    name: entityKind.name,
    start(context) {
      const types = declareTypes(options?.types);
      for (const { name, given } of types.values()) {
        const unfit = ['light', 'solid'].find((option) => Reflect.get(given, option));
        if (unfit) throw new TypeError(`The entity type "${name}": \`${unfit}\` is only for three.js; leave it out.`);
      }
      const ensemble = new StageEnsemble(context, useSprites(context, entityKind.name, options), types);
      stageEntitiesLink.share(context, ensemble);
      return ensemble.cast;
    },
  };
}

/** Gives back a type that is declared apart from `entities`, so that its fields are typed there too. */
export const entityType = <const Fields = unknown>(type: EntityType<Fields>): EntityType<Fields> => type;
