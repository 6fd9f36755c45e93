import type { Binding, Panel } from 'midplay/editor/shell';
import { landLink, layerCount } from 'midplay/land';
import { type Curve, curveKind, shapesLand } from '../../kind';
import type { CurvesToolState } from '../state';

/** How far above the water the editor keeps a road. */
export const freeboard = 1;

/** What a curve and the terrain do to each other. */
export function listTerrain(panel: Panel<Curve>, state: CurvesToolState): void {
  const { tool, runtime } = state;
  const source = () => landLink.find(tool.document)?.source;
  // The curve stays where it is: only what its heights count from changes.
  const follow: Binding<boolean> = {
    get: () => state.curve?.terrain.follow,
    set(follows, tx) {
      const { id, curve } = state;
      if (id === undefined || !curve) return;
      tx.change(curveKind, id, { terrain: { follow: follows } });
      state.writeKnots(tx, id, curve.knots, { base: runtime.framed.baseOf({ ...curve.terrain, follow: follows }) });
    },
    places: () => [['terrain', 'follow'], ['knots']].map((path) => ({ kind: curveKind, id: state.id ?? '', path })),
  };
  const staysDry: Binding<boolean> = {
    get: () => state.curve && state.curve.terrain.aboveWater !== undefined,
    set: (isOn, tx) => tx.change(curveKind, state.id ?? '', { terrain: { aboveWater: isOn ? freeboard : null } }),
    places: () => [{ kind: curveKind, id: state.id ?? '', path: ['terrain', 'aboveWater'] }],
  };
  const layers = () =>
    Array.from(
      { length: layerCount + 1 },
      (_, layer) => [layer ? (source()?.nameOfLayer(layer) ?? `Layer ${layer}`) : 'Nothing', layer] as const,
    );

  function list(section: Panel<Curve>): void {
    const terrain = section.at('terrain');
    section.note(() => !runtime.framed.terrain && 'This level has no terrain yet. Add one with the Terrain tool.');
    section.note(() => {
      const refusal = runtime.roads.refusalOf(state.id ?? '');
      return refusal && `It is set aside: ${refusal}.`;
    }, 'warning');
    section.toggle(follow, {
      label: 'Follow',
      hint: 'Its knots keep their height above the terrain as that changes',
      disabled: state.cannotShape,
    });
    section.toggle(staysDry, {
      label: 'Above water',
      hint: 'Over a lake, its knots follow the water and not the bed',
      when: ({ terrain }) => terrain.follow,
    });
    terrain.toggle('level', { label: 'Level', hint: 'Cut and fill the terrain to meet it' });
    terrain.choice('paint', { label: 'Paint', hint: 'The layer of the terrain that it paints', options: layers });
    terrain.number('shoulder', {
      min: 0,
      step: 0.1,
      when: shapesLand,
      hint: 'How far beyond its edges that fades out',
    });
    terrain.number('width', {
      ...{ label: 'Strip width', min: 0, step: 0.1, when: shapesLand },
      hint: 'How wide a strip it levels and paints. With 0, as wide as what is bent along it',
    });
  }

  panel.section('Terrain', list, { when: ({ terrain }) => !!source() || terrain.follow || shapesLand(terrain) });
}
