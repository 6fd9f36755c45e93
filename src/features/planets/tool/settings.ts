import type { Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { noiseKind } from 'midplay/noise';
import { addGraphSettings } from 'midplay/noise/tool';
import { type Planet, planetKind } from '../kind';
import { maxDetail } from '../limits';
import { ringEdge, typeOf } from './bindings';
import { addBiomes, addColours } from './colours';
import { addRiders } from './riders';
import type { PlanetsToolState } from './state';
import { addPalette, isNewTo } from './templates';

export const randomSeed = (): number => Math.floor(Math.random() * 10_000);

/** Lists everything about these planets. Gradients and biomes are each planet's own, and show for one alone. */
export function addSettings(state: PlanetsToolState, parent: Panel, ids: readonly string[]): void {
  const { tool, sky } = state;
  const { document } = tool;
  const [id = ''] = ids;
  const isAlone = ids.length === 1;
  const panel = parent.of(planetKind, () => ids);
  const planet = () => document.get(planetKind, id);
  const ringed = () => ids.filter((each) => document.get(planetKind, each)?.rings);
  const hasLand = ({ type }: Planet) => type === 'terrestrial';

  if (isAlone) panel.section('Colours', (section) => addColours(state, section, id));

  panel.section('Planet', (section) => {
    section.text('name');
    section.choice(typeOf(tool, ids), {
      label: 'Type',
      options: { Terrestrial: 'terrestrial', 'Gas giant': 'gas' },
      hint: 'Changing it back brings back its settings',
      disabled: (each) =>
        isNewTo(each, hasLand(each) ? 'gas' : 'terrestrial') &&
        (tool.cannotAdd(gradientKind) ?? (!hasLand(each) && tool.cannotAdd(noiseKind))),
    });
    section.vector('position');
    section.number('radius', { min: 0.001, hint: 'At sea level, in world units' });
    section.number('spin', { min: -30, max: 30, hint: 'Degrees a second. It turns while the game runs' });
    section.number('tilt', { min: -180, max: 180, hint: 'How far the axis leans from upright' });
    section.number('heading', { min: -180, max: 180, hint: 'Which way the axis leans' });
    section.number('detail', {
      min: 8,
      max: maxDetail,
      step: 1,
      when: hasLand,
      hint: 'Vertices along each face, from orbit. Nearer ground is finer in proportion',
    });
    section.number('seed', { min: 0, step: 1 });
    section.actions({
      label: 'Reshuffle',
      hint: 'Try another random seed',
      run: () =>
        tool.edit('Reshuffle planet', (tx) => {
          for (const each of ids) tx.change(planetKind, each, { seed: randomSeed() });
        }),
    });
  });

  const addTerrain = (section: Panel<Planet>) => {
    const terrain = section.at('terrain');
    const graph = () => ({ kind: noiseKind, id: planet()?.terrain.noise ?? '' });
    const options = () =>
      document.ids(noiseKind).map((each) => [document.get(noiseKind, each)?.name ?? each, each] as const);
    terrain.choice('noise', { label: 'Noise graph', options, hint: 'Gives the height of the land' });
    terrain.actions({
      label: 'Edit the graph',
      icon: icons.graph,
      disabled: () => !tool.ids(noiseKind).includes(graph().id) && 'There is no graph here that you can edit.',
      run: () => tool.selection.set([graph()]),
    });
    if (isAlone) addGraphSettings(tool, section, () => graph().id);
    terrain.number('seaLevel', { min: -1, max: 1, hint: 'As a value of the noise' });
    terrain.number('relief', { min: 0, max: 0.5, hint: 'The height of the peaks, in radii' });
    terrain.color('cliffColor', { label: 'Cliff colour' });
    terrain.number('cliffSlope', {
      min: 0,
      max: 90,
      hint: 'Ground steeper than this, in degrees, takes the cliff colour',
    });
    terrain.number('clouds', { min: 0, max: 1, hint: 'The share of the sky that is overcast' });
    terrain.number('cloudHeight', {
      min: 0.05,
      max: 4,
      when: ({ clouds }) => clouds > 0,
      hint: '1 is level with the peaks',
    });
  };
  panel.section('Terrain', addTerrain, { when: hasLand });
  if (isAlone)
    panel.section('Biomes', (section) => addBiomes(tool, section.at('terrain'), id), { when: hasLand, open: false });

  const addBands = (section: Panel<Planet>) => {
    section.at('gas').number('swirl', { min: 0, max: 1 });
    section.at('gas').number('drift', { min: -20, max: 20, hint: 'How fast the bands slide past each other' });
  };
  panel.section('Bands', addBands, { when: (each) => !hasLand(each) });

  panel.section('Rings', (section) => {
    const rings = section.of(planetKind, ringed).at('rings');
    rings.number(ringEdge(tool, ringed, 'inner'), {
      label: 'Inner radius',
      min: 1,
      max: 5,
      hint: 'In radii of the planet',
    });
    rings.number(ringEdge(tool, ringed, 'outer'), {
      label: 'Outer radius',
      min: 1,
      max: 5,
      hint: 'In radii of the planet',
    });
    rings.number('tilt', { label: 'Ring tilt', min: -90, max: 90, hint: 'From the equator' });
    section.actions(
      {
        label: 'Add rings',
        icon: icons.add,
        when: () => isAlone && !planet()?.rings,
        disabled: () => tool.cannotAdd(gradientKind),
        run: () =>
          tool.edit('Add rings', (tx) =>
            tx.change(planetKind, id, { rings: { gradient: addPalette(tx, planet()?.name ?? '', 'Rings') } }),
          ),
      },
      {
        label: 'Remove rings',
        icon: icons.delete,
        when: () => isAlone && Boolean(planet()?.rings),
        run: () => tool.edit('Remove rings', (tx) => tx.change(planetKind, id, { rings: null })),
      },
    );
  });

  const hasRiders = () => isAlone && sky.riders.on(id).length > 0;
  panel.section('On the ground', (section) => addRiders(state, section, id), { when: hasRiders });

  panel.section('Atmosphere and light', (section) => {
    const atmosphere = section.at('atmosphere');
    atmosphere.color('color', { label: 'Sky colour', hint: 'A glow from space, and the sky from the ground' });
    atmosphere.number('strength', { label: 'Air', min: 0, max: 4, hint: 'How thick it is. With 0 there is no sky' });
    atmosphere.number('height', { label: 'Air height', min: 0.01, max: 1, hint: 'In radii' });
    section.number('ambient', {
      min: 0,
      max: 1,
      hint: 'The share of the game’s ambient light. Less gives a darker night',
    });
    section.toggle('fog', { hint: 'Whether the game’s fog covers it. Turn it off for a planet in the sky' });
  });
}
