import type { Feature, FeatureContext } from 'midplay';
import { isLight, joinExport, shownNodes } from 'midplay/scene';
import { markReferences } from 'midplay/schema';
import { entitiesIn, lendLight, type Placements, usePlacements } from 'midplay/world';
import type { AnyValues, Cast, EntitiesOptions, EntityType } from './api';
import { type AnyType, type DeclaredType, declareTypes } from './declared-types';
import { listForExport } from './exported';
import { relinkFields } from './fields/relink';
import { entityKind } from './kind';
import { entitiesLink } from './link';
import { Ensemble } from './play/ensemble';

/** Spawns the level's entities, each by the game's type for it, and carries events along their wires. */
export function entities<const Types = AnyValues>(options: EntitiesOptions<Types>): Feature<Cast<Types>>;
// The declarations are checked as the feature starts, and each entity is given the fields of its own type.
export function entities(
  options: Omit<EntitiesOptions, 'types'> & { types: Record<string, AnyType> },
): Feature<unknown> {
  return {
    name: entityKind.name,
    start(context) {
      const types = declareTypes(options?.types);
      const placements = usePlacements(context, options);
      markReferences(
        context,
        entityKind,
        relinkFields((type) => types.get(type)?.fields),
      );
      for (const type of types.values()) reserveLights(type, placements);
      const ensemble = new Ensemble(context, placements, types);
      for (const { given } of types.values()) if (given.tick) context.onUpdate((seconds) => given.tick?.(seconds));
      reportPrefabFaults(context, ensemble);
      joinExport(context, () => listForExport(ensemble));
      entitiesLink.share(context, ensemble);
      return ensemble.cast;
    },
  };
}

/** Gives back a type that is declared apart from `entities`, so that its fields are typed there too. */
export const entityType = <const Fields = unknown>(type: EntityType<Fields>): EntityType<Fields> => type;

/** The pool makes its lights for the first that it is lent. Doing so now saves compiling every shader again later. */
function reserveLights({ given }: DeclaredType, placements: Placements): void {
  const prefab = given.prefab === undefined ? undefined : placements.prefabs.find(given.prefab);
  const lights = [
    ...(given.light ? [given.light()] : []),
    ...(prefab ? shownNodes(prefab.object).filter(isLight) : []),
  ];
  for (const light of lights) lendLight(placements, light)();
}

/** One problem for each type in use whose prefab is at fault, however many entities show it. */
function reportPrefabFaults(context: FeatureContext, { types, placements, checks, events }: Ensemble): void {
  const { prefabs } = placements;
  function faultOf(prefab: string): { code: string; fault: string } | undefined {
    const model = prefabs.get(prefab);
    if (!model) return { code: 'missing', fault: prefabs.whyMissing(prefab) };
    const fault =
      'Their prefab holds entities, which spawn only where it is placed as a prop, by a curve or as a room.';
    return entitiesIn(model).length > 0 ? { code: 'invalid', fault } : undefined;
  }
  function report(): void {
    for (const type of types.values()) {
      const { prefab } = type.given;
      const { code, fault } = (prefab !== undefined && checks.countOf(type) > 0 && faultOf(prefab)) || {};
      const message = `Entities of the type "${type.label}": ${fault}`;
      context.report(`prefab ${type.name}`, code ? { code, message, kind: entityKind.name } : undefined);
    }
  }
  events.on('roster', report);
  report();
}
