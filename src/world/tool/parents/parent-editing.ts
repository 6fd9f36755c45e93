import type { Item, Outline, Panel, ToolContext } from 'midplay/editor/shell';
import { type Pointer, useViewport } from 'midplay/editor/viewport';
import { icons } from 'midplay/editor/widgets';
import type { Json } from 'midplay/json';
import { Matrix4 } from 'three';
import type { Posed, Poses } from '../../parents/poses';
import { parentForClick } from './joining';
import { Parenting } from './parenting';
import { standing } from './pose-change';

/** What a tool needs for a kind whose records may have a parent. */
export interface ParentEditing {
  /** Spread it into `tool.selectable`. */
  readonly selectable: { withoutOwner(id: string): Json | undefined };
  /** Spread it into `tool.outline`. */
  readonly outline: Pick<Outline, 'moveUnder'>;
  /** Whether something above it is selected. It then takes no gizmo, or it would move twice. */
  isCarried(id: string): boolean;
  /** What a new record would join if it were put where the pointer is, and that one's matrix in the root's space. */
  parentAt(pointer: Pointer): { readonly parent: Item; readonly matrix: Matrix4 } | undefined;
  /** Lists the parent of the selected records. */
  listParent<Subject>(panel: Panel<Subject>): void;
}

export function editParents(tool: ToolContext, { kind }: Poses<Partial<Posed>>): ParentEditing {
  const { document, selection } = tool;
  const viewport = useViewport(tool);
  const parenting = new Parenting(tool);
  const selected = () => selection.ids(kind).map((id) => ({ kind, id }));

  function listParent<Subject>(panel: Panel<Subject>): void {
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
    listParent,
    selectable: {
      withoutOwner: (id) =>
        document.get(kind, id)?.parent &&
        standing(document.stored(kind, id), parenting.poseIn({ kind, id }, new Matrix4())),
    },
    outline: { moveUnder: (items, parent) => parenting.moveAll(items, parent) },
    isCarried: (id) => parenting.isCarried({ kind, id }),
    parentAt({ ray }) {
      const parent = parentForClick(tool, viewport, parenting.family, ray);
      return parent && { parent, matrix: parenting.frameOf(parent, { kind }) };
    },
  };
}
