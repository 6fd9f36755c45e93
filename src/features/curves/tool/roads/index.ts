import { newId } from 'midplay';
import type { Panel } from 'midplay/editor/shell';
import type { Pen } from 'midplay/editor/viewport';
import { type Curve, curveKind } from '../../kind';
import { ends, indexOfEnd, junctionAt } from '../../roads/junctions';
import { itemOf } from '../editing';
import type { DrawingCommands, Preset } from '../shaping/drawing';
import type { CurvesToolState } from '../state';
import { paintCrossBar } from './cross-bar';
import { freeboard, listTerrain } from './terrain-panel';

export interface RoadEditing {
  /** For the tool's own panel. */
  listTools(panel: Panel): void;
  /** For the inspector of a curve. */
  listCurve(panel: Panel<Curve>): void;
}

const noun = 'Road';
/** By default, that of dirt. */
const vergeLayer = 2;

/** On a terrain a road cuts and fills it. On a game's own ground, it lies on that. */
function newRoad({ runtime }: CurvesToolState): Preset {
  const { terrain } = runtime.framed;
  const drops = !terrain && runtime.ground;
  return {
    noun,
    fields: {
      ...(terrain && { terrain: { follow: true, aboveWater: freeboard, level: true, paint: vergeLayer } }),
      rules: { [newId()]: { mode: 'bend', profile: 'road', ...(drops && { ground: 'normal' }) } },
    },
  };
}

/** Names what each end of the selected curve is snapped to. */
function paintJunctions({ tool, runtime, curve }: CurvesToolState, pen: Pen): void {
  if (!curve) return;
  for (const end of ends) {
    const target = junctionAt(curve, end)?.curve;
    const knot = curve.knots[indexOfEnd(curve, end)];
    if (knot && target !== undefined && runtime.framed.get(target))
      pen.text(knot.position, `On “${tool.titleOf(itemOf(target))}”`);
  }
}

export function addRoads(state: CurvesToolState, drawing: DrawingCommands): RoadEditing {
  const { tool, viewport, space, runtime } = state;
  const draw = tool.command({
    name: 'curves.drawRoad',
    label: 'Draw a road',
    hint: 'A curve with a road bent along it, which cuts and fills any terrain',
    keys: 'Shift+KeyN',
    icon: 'M5.5 2L2 14M10.5 2L14 14M8 2.5v2M8 7v2M8 11.5v2.5',
    disabled: () => tool.cannotAdd(curveKind),
    pressed: () => drawing.preset()?.noun === noun,
    run: () => drawing.begin(newRoad(state)),
  });
  viewport.draw((worldPen) => {
    if (state.id === undefined || tool.selection.isHidden(itemOf(state.id))) return;
    const pen = space.pen(worldPen);
    paintJunctions(state, pen);
    paintCrossBar(state, pen);
  });
  return {
    listTools: (panel) => panel.actions(draw),
    listCurve(panel) {
      panel.note(() => runtime.framed.faultOf(state.id ?? ''), 'warning');
      listTerrain(panel, state);
    },
  };
}
