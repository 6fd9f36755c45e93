import type { Panel } from 'midplay/editor/shell';
import type { Curve } from '../../kind';
import type { addDrawing } from '../shaping/drawing';
import type { CurvesToolState } from '../state';

export interface RoadEditing {
  /** For the tool's own panel. */
  listTools(panel: Panel): void;
  /** For the inspector of a curve. */
  listCurve(panel: Panel<Curve>): void;
}

export function addRoads(_state: CurvesToolState, _drawing: ReturnType<typeof addDrawing>): RoadEditing {
  return { listTools() {}, listCurve() {} };
}
