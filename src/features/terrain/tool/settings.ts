import type { Transaction } from 'midplay';
import type { Binding, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { gradientKind } from 'midplay/gradients';
import { addGradientPicker } from 'midplay/gradients/tool';
import type { Path } from 'midplay/json';
import { noiseKind } from 'midplay/noise';
import { addGraphSettings, reshuffleGraph } from 'midplay/noise/tool';
import { heightRangeOf, type Terrain, terrainKind } from '../kind';
import { gridOf } from '../shape/grid';
import { listPicture, textAt } from './pictures';
import { regrid } from './regrid';
import type { TerrainToolState } from './state';
import { addGradient } from './templates';

const cells = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16];

function fieldOf<Value>(
  state: TerrainToolState,
  path: Path,
  read: (terrain: Terrain) => Value,
  write: (tx: Transaction, id: string, terrain: Terrain, value: Value) => void,
): Binding<Value> {
  return {
    places: textAt(state, path).places,
    get: () => state.terrain && read(state.terrain),
    set(value, tx) {
      const { id, terrain } = state;
      if (id !== undefined && terrain) write(tx, id, terrain, value);
    },
  };
}

function listShape(panel: Panel<Terrain>, state: TerrainToolState): void {
  const { tool } = state;
  const { document } = tool;
  const usesGraph = () => !state.terrain?.heightMap;
  const graphId = () => state.terrain?.graph ?? '';
  const cannotEditGraph = () => !tool.ids(noiseKind).includes(graphId()) && 'There is no graph here that you can edit.';
  const graphs = () => document.ids(noiseKind).map((id) => [document.get(noiseKind, id)?.name ?? id, id] as const);
  panel.choice(textAt(state, ['graph']), {
    label: 'Noise graph',
    options: () => [['None', ''] as const, ...graphs()],
    when: usesGraph,
  });
  addGraphSettings(tool, panel, () => (usesGraph() ? graphId() : ''));
  panel.actions(
    {
      label: 'Edit the graph',
      icon: icons.graph,
      when: usesGraph,
      disabled: cannotEditGraph,
      run: () => tool.selection.set([{ kind: noiseKind, id: graphId() }]),
    },
    {
      label: 'Reshuffle',
      hint: 'Give the graph other seeds. Brushwork, roads and scatter follow',
      when: usesGraph,
      disabled: cannotEditGraph,
      run() {
        const graph = document.get(noiseKind, graphId());
        if (graph) tool.edit('Reshuffle terrain', (tx) => reshuffleGraph(tx, graphId(), graph, document));
      },
    },
  );
  listPicture(panel, state, ['heightMap'], {
    label: 'Height map',
    hint: 'A picture of 8 or 16 bits, in place of the graph',
  });
  panel.number('height', {
    span: 50,
    hint: 'How high a value of 1, or white, stands',
    warning: ({ graph, heightMap }) => !graph && !heightMap && 'It has no effect without a graph or a height map.',
  });
  panel.number('featureSize', { min: 0.01, span: 200, when: usesGraph, hint: 'How wide one unit of the graph is' });
  panel.number('size', { min: 1, step: 1, span: 500, hint: 'The length of a side' });
  panel.choice(
    fieldOf(state, ['cell'], ({ cell }) => cell, regrid),
    {
      label: 'Cell',
      hint: 'From one grid point to the next. Brushwork is carried over, and a larger cell loses its finest detail',
      options: () => [...new Set([...cells, state.terrain?.cell ?? 1])].sort((a, b) => a - b),
    },
  );
  panel.readout('Grid', (terrain) => `${(2 * gridOf(terrain).half).toLocaleString('en')}² cells`);
}

function listColours(panel: Panel<Terrain>, state: TerrainToolState): void {
  const { tool } = state;
  addGradientPicker(tool, panel, textAt(state, ['heightGradient']), {
    label: 'By height',
    hint: 'Across the heights below',
  });
  panel.vector(
    fieldOf<readonly number[]>(state, ['heightRange'], heightRangeOf, (tx, id, _, range) =>
      tx.set(terrainKind, id, ['heightRange'], range),
    ),
    { label: 'Heights', hint: 'Where that gradient starts and ends' },
  );
  addGradientPicker(tool, panel, textAt(state, ['slopeGradient']), {
    label: 'By slope',
    hint: 'From level to sheer. Where it is clear, the other shows',
  });
  panel.number('grain', { min: 0, max: 1, hint: 'A fine mottle, which keeps the ground crisp from close by' });
  panel.toggle('castsShadow');
}

function listWater(panel: Panel<Terrain>, state: TerrainToolState): void {
  const { tool } = state;
  const hasWater = fieldOf(
    state,
    ['water'],
    ({ water }) => !!water,
    (tx, id, terrain, isOn) => {
      const [low, high] = heightRangeOf(terrain);
      const gradient = isOn && !tool.cannotAdd(gradientKind) && { gradient: addGradient(tx, terrain.name, 'depth') };
      const water = { level: Number((low + (high - low) * 0.27).toFixed(1)), ...gradient };
      tx.set(terrainKind, id, ['water'], isOn ? water : undefined);
    },
  );
  panel.toggle(hasWater, { label: 'Water' });
  const water = panel.at('water');
  water.number('level', { label: 'Water level' });
  addGradientPicker(tool, water, textAt(state, ['water', 'gradient']), {
    label: 'By depth',
    hint: 'From the shore to the depth below',
  });
  water.number('depth', { min: 0.01, hint: 'Where that gradient ends' });
}

/** Lists the settings of the terrain that is being worked on. */
export function listSettings(parent: Panel, state: TerrainToolState): void {
  const panel = parent.of(terrainKind, () => state.id);
  const when = () => !!state.terrain;
  panel.note(
    ({ name }) => state.tool.selection.ids(terrainKind).length > 1 && `This is “${name}”, which was selected last.`,
  );
  parent.note(() => !state.terrain && 'A terrain’s shape, colours and water show here.');
  panel.note(
    () =>
      state.id !== undefined &&
      state.isShared &&
      'This terrain is shared, so an edit shows in every level that has none of its own.',
  );
  panel.text('name');
  panel.section('Land', (section) => listShape(section, state), { when });
  panel.section('Colours', (section) => listColours(section, state), { when });
  panel.section('Water', (section) => listWater(section, state), { when });
}
