import { newId } from 'midplay';
import { type Panel, type ToolContext, useArt } from 'midplay/editor/shell';
import { type Mode, type Pointer, useViewport } from 'midplay/editor/viewport';
import type { Matrix4 } from 'three';
import { propKind } from '../props/kind';
import { propMatrix } from '../props/pose';
import type { Props } from '../props/props';
import { useGhost } from './ghost';
import { editPoses } from './parents/pose-editing';
import { portraitOf } from './portrait';
import { whyCyclic } from './prefabs/opening';
import { addPropBody } from './prop-body';
import { describeProps } from './prop-panels';
import { restingMatrix } from './resting';

/** Placing single props by click. */
export interface PropEditing {
  /** The prefab that a click places. */
  readonly armed: string | undefined;
  arm(prefab: string): void;
  /** Places one where the pointer is, as for a drop from a palette. */
  place(prefab: string, pointer: Pointer): void;
  /** Lists the choice of what a new prop becomes a part of. */
  listJoining(panel: Panel): void;
}

/** Gives a tool the level's props to select, move, inspect and place. `name` begins the names of its commands. */
export function editProps(tool: ToolContext, props: Props, name: string): PropEditing {
  const viewport = useViewport(tool);
  const ghost = useGhost(tool, () => props.placements);
  let armed: string | undefined;
  let yaw = 0;
  const poses = editPoses(tool, props.poses);
  addPropBody(tool, props, poses);
  describeProps(tool, props, poses, name);

  const turn = (degrees: number) => ({
    when: () => armed !== undefined,
    run() {
      yaw = (yaw + degrees) % 360;
    },
  });
  tool.command({ name: `${name}.turnProp`, label: 'Turn the prop being placed', keys: 'KeyR', ...turn(45) });
  tool.command({ name: `${name}.turnPropBack`, label: 'Turn it back', keys: 'Shift+KeyR', ...turn(315) });

  /** Where the pointer is on whatever is drawn, and on the grid while snapping. */
  function matrixAt(prefab: string, { ray }: Pointer): Matrix4 | undefined {
    const { prefabs, root } = props.placements;
    const { bounds } = portraitOf(prefabs.get(prefab) ?? prefabs.placeholder);
    return restingMatrix(viewport, ray, bounds, propMatrix({ rotation: [0, yaw, 0] }), root.matrixWorld);
  }

  function place(prefab: string, pointer: Pointer): void {
    const matrix = matrixAt(prefab, pointer);
    const refusal = whyCyclic(tool.document, prefab);
    if (refusal || !matrix) {
      tool.notify(refusal ?? 'There is no ground there. Click below the horizon.');
      return;
    }
    const id = newId();
    const prop = poses.placed({ prefab }, matrix, pointer);
    const label = `Place ${props.placements.prefabs.nameOf(prefab)}`;
    if (tool.edit(label, (tx) => tx.set(propKind, id, [], prop))) tool.selection.set([{ kind: propKind, id }]);
  }

  useArt(tool).accept({
    depth: 0,
    at({ type, id }, event) {
      if (type !== 'model' || !props.placements.prefabs.find(id)) return undefined;
      const refusal = tool.cannotAdd(propKind);
      return refusal ? { label: refusal } : { label: 'Place here', drop: () => place(id, viewport.pointerAt(event)) };
    },
  });

  tool.onUpdate(() => {
    const matrix = armed !== undefined && viewport.pointer && matrixAt(armed, viewport.pointer);
    ghost.show(armed !== undefined && matrix ? [{ prefab: armed, matrix }] : []);
  });

  return {
    place,
    listJoining: poses.listJoining,
    get armed() {
      return armed;
    },
    arm(prefab) {
      const refusal = tool.cannotAdd(propKind) ?? whyCyclic(tool.document, prefab);
      if (refusal) return tool.notify(refusal);
      const mode: Mode = {
        hint: () => `Click to place a ${props.placements.prefabs.nameOf(prefab)}. R turns it.`,
        click: (pointer) => place(prefab, pointer),
        end() {
          armed = undefined;
        },
      };
      viewport.mode = mode;
      armed = prefab;
    },
  };
}
