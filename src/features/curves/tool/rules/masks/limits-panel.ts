import { type Binding, type Panel, round } from 'midplay/editor/shell';
import { type EditedRule, placesOf, type Scattering, switchOf } from '../edited-rule';
import { sampleOf } from '../sample';
import { ifIdle } from './idle';

/** A height that about this share of the props stand below, so that a new limit shows at once. */
function heightOver({ placements }: EditedRule, share: number): number {
  const heights = sampleOf(placements, 200).map(({ y }) => y);
  const height = heights.sort((a, b) => a - b)[Math.floor(heights.length * share)] ?? 0;
  // Rounded outwards, or the props on level ground might all go.
  return round((share < 0.5 ? Math.floor(height * 10) : Math.ceil(height * 10)) / 10, 1);
}

function lowerLimitOf(edited: EditedRule): Binding<'none' | 'water' | 'height'> {
  const places = () => [...placesOf(edited, 'minHeight')(), ...placesOf(edited, 'aboveWater')()];
  return {
    places,
    get() {
      const { rule } = edited;
      return rule && (rule.minHeight !== undefined ? 'height' : rule.aboveWater !== undefined ? 'water' : 'none');
    },
    set(limit, tx) {
      const values = [limit === 'height' ? heightOver(edited, 0.2) : undefined, limit === 'water' ? 0 : undefined];
      for (const [index, { kind, id, path }] of places().entries()) tx.set(kind, id, path, values[index]);
    },
  };
}

/** The limits of slope and height. */
export function listLimits(panel: Panel<Scattering>, edited: EditedRule): void {
  const hasWater = () => edited.runtime.surroundings.grounds.terrain?.waterLevel !== undefined;
  panel.number('maxSlope', {
    label: 'Slope limit',
    min: 0,
    max: 90,
    when: ({ ground }) => ground !== 'none',
    hint: 'In degrees',
    warning: ({ maxSlope }) => maxSlope < 90 && ifIdle(edited, 'slope', 'the ground is nowhere that steep'),
  });
  panel.choice(lowerLimitOf(edited), {
    label: 'Lower limit',
    options: { None: 'none', 'The water': 'water', 'A height': 'height' },
    hint: 'Nothing stands below it',
  });
  panel.number('minHeight', { label: 'Lowest', warning: () => ifIdle(edited, 'low', 'nothing stands that low') });
  panel.number('aboveWater', {
    label: 'Above water',
    hint: 'How far above the terrain’s water a prop must stand. It follows the level',
    warning: () => !hasWater() && 'It leaves nothing out: the level has no terrain with water.',
  });
  panel.toggle(
    switchOf(edited, 'maxHeight', () => heightOver(edited, 0.8)),
    { label: 'Upper limit', hint: 'Nothing stands above it' },
  );
  panel.number('maxHeight', { label: 'Highest', warning: () => ifIdle(edited, 'high', 'nothing stands that high') });
}
