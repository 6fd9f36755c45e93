import type { Frozen } from 'midplay';
import { type Outline, type Panel, type Selectable, stepped, type ToolContext } from 'midplay/editor/shell';
import { type Body, type Pointer, useViewport } from 'midplay/editor/viewport';
import { icons } from 'midplay/editor/widgets';
import type { JsonObject } from 'midplay/json';
import { Matrix4 } from 'three';
import type { Posed, Poses } from '../../parents/poses';
import { listJoining, parentForClick } from './joining';
import { Parenting } from './parenting';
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
  const { document, selection } = tool;
  const { kind } = poses;
  const viewport = useViewport(tool);
  const parenting = new Parenting(tool);
  const selected = () => selection.ids(kind).map((id) => ({ kind, id }));

  function listParent(panel: Panel<Frozen<Posed>>): void {
    const parent = () => selected().flatMap((item) => parenting.parentOf(item) ?? [])[0];
    const hasParent = () => selection.ids(kind).some((id) => document.get(kind, id)?.parent);
    panel.readout('Inside', () => {
      if (!hasParent()) return undefined;
      const found = parent();
      const isCommon = selected().every((item) => parenting.parentOf(item)?.id === found?.id);
      return !isCommon ? 'Several things' : found ? tool.titleOf(found) : 'Something that is missing';
    });
    panel.actions(
      {
        label: 'Select its parent',
        icon: icons.level,
        when: () => hasParent() && parent() !== undefined,
        run: () => selection.set([parent() ?? []].flat()),
      },
      {
        label: 'Take out',
        hint: 'It stays where it is, and no longer follows its parent',
        icon: icons.close,
        when: hasParent,
        run: () => parenting.moveAll(selected(), undefined),
      },
    );
  }

  return {
    body: createPosedBody(tool, poses, parenting),
    selectable: {
      step: () => [1, 0, 1],
      vary: ({ position }, step) => ({ position: stepped(position, step) }),
      withoutOwner: (id) =>
        document.get(kind, id)?.parent &&
        standing(document.stored(kind, id), parenting.poseIn({ kind, id }, new Matrix4())),
    },
    outline: { moveUnder: (items, parent) => parenting.moveAll(items, parent) },
    listPose(panel, { scaleLabel = 'Scale' } = {}) {
      const records = panel.of(kind, () => selection.ids(kind));
      records.vector('position', { hint: 'Relative to its parent, if it is inside something' });
      records.vector('rotation', { hint: 'In degrees' });
      records.vector('scale', { label: scaleLabel, min: 0.001 });
      listParent(records);
    },
    listJoining: (panel) => listJoining(tool, panel),
    placed(record, matrix, { ray }) {
      const parent = parentForClick(tool, viewport, parenting.family, ray);
      return standing(record, poseAt(parenting.frameOf(parent, poses).invert().multiply(matrix)), parent);
    },
  };
}
