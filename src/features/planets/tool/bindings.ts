import type { Transaction } from 'midplay';
import { type Binding, round, type ToolContext } from 'midplay/editor/shell';
import type { Path } from 'midplay/json';
import { type Planet, planetKind } from '../kind';
import { changeType } from './templates';

/** In radii. */
const narrowestRing = 0.01;

/** A field of several planets that takes more to set than writing it. */
function bind<Value>(
  { document }: ToolContext,
  ids: () => readonly string[],
  path: Path,
  read: (planet: Planet) => Value | undefined,
  write: (tx: Transaction, id: string, planet: Planet, value: Value) => void,
): Binding<Value> {
  const planets = () =>
    ids().flatMap((id) => {
      const planet = document.get(planetKind, id);
      return planet ? { id, planet } : [];
    });
  const all = () => planets().map(({ planet }) => read(planet));
  return {
    all,
    get: () => all()[0],
    set(value, tx) {
      for (const { id, planet } of planets()) write(tx, id, planet, value);
    },
    places: () => ids().map((id) => ({ kind: planetKind, id, path })),
  };
}

export const typeOf = (tool: ToolContext, ids: readonly string[]): Binding<Planet['type']> =>
  bind(
    tool,
    () => ids,
    ['type'],
    ({ type }) => type,
    changeType,
  );

/** An edge of the rings stops short of the other. */
export const ringEdge = (tool: ToolContext, ids: () => readonly string[], edge: 'inner' | 'outer'): Binding<number> =>
  bind(
    tool,
    ids,
    ['rings', edge],
    ({ rings }) => rings?.[edge],
    (tx, id, { rings }, radius) => {
      if (!rings) return;
      const held =
        edge === 'inner'
          ? Math.min(radius, rings.outer - narrowestRing)
          : Math.max(radius, rings.inner + narrowestRing);
      tx.set(planetKind, id, ['rings', edge], Math.max(round(held), 1));
    },
  );
