import type { Panel } from 'midplay/editor/shell';
import { layerCount } from 'midplay/land';
import { type EditedRule, ruleField, type Scattering, switchOf } from '../edited-rule';
import { ifIdle } from './idle';

function listNoise(panel: Panel<Scattering>, edited: EditedRule): void {
  const { tool, runtime } = edited;
  function graphs() {
    const { kind } = runtime.surroundings.graphs;
    return kind ? tool.document.ids(kind).map((id) => [tool.titleOf({ kind, id }), id] as const) : [];
  }
  panel.toggle(
    switchOf(edited, 'byNoise', () => ({ graph: graphs()[0]?.[1], featureSize: 20 })),
    {
      label: 'By noise',
      hint: 'Props gather where a noise graph is high',
      disabled({ byNoise }) {
        if (byNoise) return false;
        if (!runtime.surroundings.graphs.kind) return 'The game doesn’t use noise().';
        return graphs().length === 0 && 'Make a graph in the Noise tool first.';
      },
    },
  );
  const noise = panel.at('byNoise');
  noise.choice('graph', { options: graphs });
  noise.number('featureSize', { label: 'Feature size', min: 0.01, hint: 'About how far apart the clumps are' });
  noise.number('threshold', {
    min: -1,
    max: 1,
    hint: 'Props stay where the graph is above this',
    warning: () => !edited.outcome?.reason && ifIdle(edited, 'noise', 'the graph keeps every spot'),
  });
  noise.number('softness', { min: 0, max: 2, hint: 'How gradually the clumps end' });
  noise.toggle('invert', { label: 'Where low', hint: 'Keep the props where the graph is low instead' });
}

function listLayer(panel: Panel<Scattering>, edited: EditedRule): void {
  const { grounds } = edited.runtime.surroundings;
  const layers = Array.from({ length: layerCount }, (_, index) => index + 1);
  const nameOf = (layer: number) => grounds.land.source?.nameOfLayer(layer) || `Layer ${layer}`;
  panel.choice(
    ruleField(
      edited,
      'byLayer',
      ({ byLayer }) => byLayer?.layer ?? 0,
      ({ byLayer }, layer) => (layer ? { ...byLayer, layer } : undefined),
    ),
    {
      label: 'By layer',
      hint: 'Props stay as often as one of the terrain’s layers is painted',
      options: () => [['None', 0] as const, ...layers.map((layer) => [nameOf(layer), layer] as const)],
      disabled: ({ byLayer }) => !byLayer && !grounds.terrain && 'The level has no terrain.',
      warning: ({ byLayer }) =>
        !!byLayer &&
        !!grounds.terrain &&
        ifIdle(edited, 'layer', `“${nameOf(byLayer.layer)}” is painted under ${byLayer.invert ? 'none' : 'all'} of it`),
    },
  );
  panel.at('byLayer').toggle('invert', { label: 'Keep off it', hint: 'Keep the props where the layer isn’t painted' });
}

/** What makes a rule sparser in places. */
export function listThinning(panel: Panel<Scattering>, edited: EditedRule): void {
  panel.number('fade', {
    label: 'Edge fade',
    min: 0,
    fallback: 0,
    hint: 'How far from its edge, and from what it keeps clear of, it thins out',
    warning: ({ fade }) => !!fade && ifIdle(edited, 'fade', 'nothing stands that near an edge'),
  });
  listNoise(panel, edited);
  listLayer(panel, edited);
}
