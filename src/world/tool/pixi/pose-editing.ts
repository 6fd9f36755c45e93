import type { Kind, Transaction } from 'midplay';
import { type Item, type Outline, type Panel, type Selectable, stepped, type ToolContext } from 'midplay/editor/shell';
import type { Body, Move } from 'midplay/editor/viewport-2d';
import { icons } from 'midplay/editor/widgets';
import { isObject, toJson } from 'midplay/json';
import { parentKinds } from 'midplay/schema';
import type { FlatPosed, FlatPoses, Stand } from 'midplay/world/pixi';
import { angleOf, inFrame, poseAt, scaleOf } from './flat-pose';
import { listPose } from './pose-panel';

/** What a 2D tool needs for a kind whose records have `poseFields`. Spread each part into what the tool declares. */
export interface FlatPoseEditing {
  readonly body: Pick<Body, 'pose' | 'drag'>;
  readonly selectable: Required<Pick<Selectable<FlatPosed, FlatPosed>, 'step' | 'vary' | 'withoutOwner'>>;
  readonly outline: Pick<Outline, 'moveUnder'>;
  /** Whether something above it is selected. It then takes no handles, or it would move twice. */
  isCarried(id: string): boolean;
  /** Lists the position, angle, scale and height of the selected records. */
  listPose(panel: Panel, options?: { readonly scaleLabel?: string }): void;
  /** Lists their parent, if they have one. */
  listParent(panel: Panel): void;
}

/** A record as a drag began. */
interface Start {
  readonly record: FlatPosed;
  readonly stand: Stand;
  readonly frame: Stand;
}

function write(
  tx: Transaction,
  { item: { kind, id }, from, to }: Move,
  { record, stand, frame }: Start,
  unit: number,
): void {
  const { angle = to.angle, scale = to.scale } = from;
  const matrix = stand.matrix.clone();
  matrix.append(matrix.clone().set(Math.abs(to.scale[0] / scale[0]), 0, 0, Math.abs(to.scale[1] / scale[1]), 0, 0));
  matrix.rotate(((to.angle - angle) * Math.PI) / 180);
  matrix.tx = to.position[0] / unit;
  matrix.ty = to.position[1] / unit;
  const pose = poseAt(inFrame({ ...stand, matrix }, frame), record);
  const isOnlyMoved =
    Math.abs(to.angle - angle) < 1e-6 && scale.every((size, axis) => Math.abs(size - (to.scale[axis] ?? 0)) < 6e-5);
  tx.change(kind, id, isOnlyMoved ? { position: pose.position } : pose);
}

/** `pixelsPerUnit` is that of the container which the tool gave its viewport. */
export function editFlatPoses(tool: ToolContext, poses: FlatPoses, pixelsPerUnit: number): FlatPoseEditing {
  const { document, selection } = tool;
  const { kind } = poses;
  const isCarried = (id: string, of?: Kind) => poses.ancestorsOf(id, of).some((above) => selection.has(above));

  function moveUnder(all: readonly Item[], parent: Item | undefined): void {
    const canHold = parentKinds.some((name) => name === parent?.kind.name);
    const frame = parent && canHold ? poses.standOf(parent.id, parent.kind) : undefined;
    if (parent && !frame) throw new Error('Only entities and groups can hold things.');
    if (all.some((item) => selection.isLocked(item))) throw new Error('Unlock it first.');
    tool.edit(parent ? 'Put inside' : 'Take out', (tx) => {
      for (const item of all) {
        const stand = poses.standOf(item.id, item.kind);
        const record: FlatPosed = Object(document.get(item.kind, item.id));
        if (!stand) throw new Error('Only entities, curves and groups can be put inside something.');
        if (isCarried(item.id, item.kind) || (!parent && !record.parent)) continue;
        tx.change(item.kind, item.id, poseAt(inFrame(stand, frame), record));
        tx.set(item.kind, item.id, ['parent'], parent && { kind: parent.kind.name, id: parent.id });
      }
    });
  }

  function startsOf(items: readonly Item[]): Map<string, Start> {
    return new Map(
      items.flatMap(({ id }) => {
        const record = document.get(kind, id);
        const stand = poses.standOf(id);
        return record && stand ? [[id, { record, stand, frame: poses.parentStandOf(id) }] as const] : [];
      }),
    );
  }

  return {
    isCarried,
    outline: { moveUnder },
    body: {
      pose({ id }) {
        const matrix = isCarried(id) ? undefined : poses.standOf(id)?.matrix;
        return (
          matrix && {
            position: [matrix.tx * pixelsPerUnit, matrix.ty * pixelsPerUnit],
            angle: angleOf(matrix),
            scale: scaleOf(matrix),
          }
        );
      },
      drag(items) {
        const starts = startsOf(items);
        return (tx, moves) => {
          for (const move of moves) {
            const start = starts.get(move.item.id);
            if (start) write(tx, move, start, pixelsPerUnit);
          }
        };
      },
    },
    selectable: {
      step: () => [1, 0, 1],
      vary: ({ position = [0, 0, 0] }, step) => ({ position: stepped(position, step) }),
      withoutOwner(id) {
        const record = document.get(kind, id);
        const stored = document.stored(kind, id);
        const stand = poses.standOf(id);
        if (!record?.parent || !stand || !isObject(stored)) return undefined;
        const fields = Object.entries({ ...stored, ...poseAt(stand, record), parent: null });
        return toJson(Object.fromEntries(fields.filter(([, value]) => value !== null)));
      },
    },
    listPose: (panel, { scaleLabel = 'Scale' } = {}) => listPose(tool, kind, panel, scaleLabel),
    listParent(panel) {
      const children = () => selection.ids(kind).filter((id) => document.get(kind, id)?.parent);
      panel.readout('Inside', () => {
        const titles = new Set(
          children().map((id) => poses.ancestorsOf(id).slice(0, 1).map(tool.titleOf)[0] ?? 'Something that is missing'),
        );
        return titles.size > 1 ? 'Several things' : [...titles][0];
      });
      panel.actions({
        label: 'Take out',
        hint: 'It stays where it is, and no longer follows its parent',
        icon: icons.close,
        when: () => children().length > 0,
        run: () =>
          moveUnder(
            children().map((id) => ({ kind, id })),
            undefined,
          ),
      });
    },
  };
}
