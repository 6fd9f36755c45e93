import { type Outline, type Panel, type Selectable, stepped, type ToolContext } from 'midplay/editor/shell';
import type { Body, Pointer } from 'midplay/editor/viewport';
import type { JsonObject } from 'midplay/json';
import { Matrix4 } from 'three';
import type { Posed, Poses } from '../../parents/poses';
import { listJoining } from './joining';
import { editParents } from './parent-editing';
import { poseAt, standing } from './pose-change';
import { createPosedBody } from './posed-body';

/** What a tool needs for a kind whose records have `poseFields`. Spread each part into what the tool declares. */
export interface PoseEditing {
  readonly body: Pick<Body, 'pose' | 'drag'>;
  readonly selectable: Required<Pick<Selectable<Posed, Partial<Posed>>, 'step' | 'vary' | 'withoutOwner'>>;
  readonly outline: Pick<Outline, 'moveUnder'>;
  /** Lists the position, rotation, scale and parent of the selected records. */
  listPose<Subject>(panel: Panel<Subject>, options?: { readonly scaleLabel?: string }): void;
  /** Lists the choice of what new things join, for the tool's own panel. */
  listJoining(panel: Panel): void;
  /** A new record, with the pose and the parent for a click that puts it at a matrix of the root's space. */
  placed(record: object, matrix: Matrix4, pointer: Pointer): JsonObject;
}

export function editPoses(tool: ToolContext, poses: Poses): PoseEditing {
  const { kind } = poses;
  const parents = editParents(tool, poses);
  return {
    body: createPosedBody(tool, poses, parents.isCarried),
    selectable: {
      ...parents.selectable,
      step: () => [1, 0, 1],
      vary: ({ position }, step) => ({ position: stepped(position, step) }),
    },
    outline: parents.outline,
    listPose(panel, { scaleLabel = 'Scale' } = {}) {
      const records = panel.of(kind, () => tool.selection.ids(kind));
      records.vector('position', { hint: 'Relative to its parent, if it is inside something' });
      records.vector('rotation', { hint: 'In degrees' });
      records.vector('scale', { label: scaleLabel, min: 0.001 });
      parents.listParent(records);
    },
    listJoining: (panel) => listJoining(tool, panel),
    placed(record, matrix, pointer) {
      const { parent, matrix: frame = new Matrix4() } = parents.parentAt(pointer) ?? {};
      return standing(record, poseAt(frame.invert().multiply(matrix)), parent);
    },
  };
}
