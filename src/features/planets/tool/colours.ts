import { newId } from 'midplay';
import type { Panel, ToolContext } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { addGradientPicker } from 'midplay/gradients/tool';
import { isEqual, type Path, valueAt } from 'midplay/json';
import { biomesOf, type Planet, planetKind } from '../kind';
import { maxBiomes } from '../limits';
import type { PlanetsToolState } from './state';
import { addPalette } from './templates';

function usesOf({ type, terrain, rings }: Planet): { label: string; hint: string; path: Path }[] {
  const biomes = biomesOf(terrain).map(({ id, name }) => ({
    label: name || 'Biome',
    hint: 'By height, from the shore to the peaks',
    path: ['terrain', 'biomes', id, 'gradient'],
  }));
  return [
    ...(type === 'gas'
      ? [{ label: 'Surface', hint: 'By latitude, from the south pole to the north', path: ['gas', 'surface'] }]
      : [{ label: 'Ocean', hint: 'By depth, from the shore to the deepest', path: ['terrain', 'ocean'] }, ...biomes]),
    ...(rings
      ? [{ label: 'Ring', hint: 'By radius, from the inner edge to the outer', path: ['rings', 'gradient'] }]
      : []),
  ];
}

/** Lists a picker for each of a planet's gradients. */
export function addColours({ tool, opened, coverage }: PlanetsToolState, panel: Panel<Planet>, id: string): void {
  // A picker that is listed afresh scrolls to its keys, so a click shows them wherever the panel was.
  const key = (planet: Planet) => ({ uses: usesOf(planet), clicks: opened.clicks });
  panel.dynamic(key, (inner, { uses }) => {
    for (const { label, hint, path } of uses) {
      const editor = {
        get isOpen() {
          return isEqual(opened.use, path);
        },
        set isOpen(isOpen) {
          Object.assign(opened, { use: isOpen ? path : undefined, time: undefined });
        },
        get time() {
          return opened.time;
        },
      };
      addGradientPicker(
        tool,
        inner,
        {
          get: () => String(valueAt(tool.document.get(planetKind, id), path) ?? ''),
          set: (gradient, tx) => tx.set(planetKind, id, path, gradient),
          places: () => [{ kind: planetKind, id, path }],
        },
        { label, hint, editor, histogram: () => coverage.of(id, path) },
      );
    }
  });
}

export function addBiomes(tool: ToolContext, panel: Panel<Planet['terrain']>, id: string): void {
  const planet = () => tool.document.get(planetKind, id);
  const count = () => Object.keys(planet()?.terrain.biomes ?? {}).length;
  panel.number('borderBlend', { min: 0, max: 45, hint: 'The width of a border, in degrees of latitude' });
  panel.number('borderNoise', { min: 0, max: 45, hint: 'How far noise pushes the borders about' });
  // Not by latitude, which would rebuild a slider as it was dragged past another.
  panel.dynamic(
    ({ biomes }) => Object.keys(biomes).sort(),
    (inner) => {
      const terrain = planet()?.terrain;
      for (const { id: biomeId } of terrain ? biomesOf(terrain) : []) {
        const biome = inner.at('biomes').at(biomeId);
        biome.text('name', { label: 'Biome' });
        biome.number('latitude', { label: 'From latitude', min: 0, max: 90, hint: 'North and south of the equator' });
        biome.actions({
          label: 'Remove biome',
          icon: icons.delete,
          disabled: () => count() < 2 && 'The land needs one biome.',
          run: () =>
            tool.edit('Remove biome', (tx) => tx.set(planetKind, id, ['terrain', 'biomes', biomeId], undefined)),
        });
      }
    },
  );
  panel.actions({
    label: 'Add biome',
    icon: icons.add,
    disabled: () => (count() >= maxBiomes && `A planet may have ${maxBiomes} biomes.`) || tool.cannotAdd(gradientKind),
    run: () =>
      tool.edit('Add biome', (tx) => {
        const gradient = addPalette(tx, planet()?.name ?? '', 'Desert');
        tx.change(planetKind, id, { terrain: { biomes: { [newId()]: { gradient, latitude: 50 } } } });
      }),
  });
}
