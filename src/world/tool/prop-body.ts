import type { Document, Transaction, Vec3 } from 'midplay';
import { roundPoint, stepped, type ToolContext } from 'midplay/editor/shell';
import { type Move, useViewport } from 'midplay/editor/viewport';
import { degreesOf } from 'midplay/scene';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { propKind } from '../props/kind';
import { propMatrix, propPose, propPosition } from '../props/pose';
import type { Props } from '../props/props';
import { pickRecord } from './pick-record';

/** For each editor, what registers the props again for each tool that edits them. */
const registrations = new WeakMap<Document, Set<() => void>>();

/** Lets props be picked, moved, copied and deleted, for as long as any tool that edits them runs. */
export function addPropBody(tool: ToolContext, props: Props): void {
  const all = registrations.get(tool.document) ?? new Set();
  const registerOwn = () => register(tool, props);
  registrations.set(tool.document, all.add(registerOwn));
  // A kind has one body, which goes with whichever tool ends. This runs after that.
  tool.onDispose(() => {
    all.delete(registerOwn);
    for (const registerOther of all) registerOther();
  });
  registerOwn();
}

function register(tool: ToolContext, props: Props): void {
  const get = (id: string) => tool.document.get(propKind, id);
  const toWorld = () => props.placements.root.matrixWorld;

  tool.selectable(propKind, {
    noun: 'prop',
    hide: (id, isHidden) => props.placements.hide(propKind, id, isHidden),
    step: () => [1, 0, 1],
    vary: ({ position }, step) => ({ position: stepped(position, step) }),
  });

  useViewport(tool).add(propKind, {
    items: () => tool.ids(propKind).map((id) => ({ kind: propKind, id })),
    pick: (ray) => pickRecord(tool, props.placements, propKind, ray),
    bounds({ id }) {
      const prop = get(id);
      const box = prop && props.placements.prefabs.get(prop.prefab)?.bounds;
      return prop && box && { box, matrix: propMatrix(prop).premultiply(toWorld()) };
    },
    pose({ id }) {
      const prop = get(id);
      if (!prop) return undefined;
      const position = new Vector3();
      const quaternion = new Quaternion();
      const scale = new Vector3();
      propMatrix({ ...prop, shear: undefined })
        .premultiply(toWorld())
        .decompose(position, quaternion, scale);
      return { position: position.toArray(), quaternion, scale: scale.toArray() };
    },
    drag(items) {
      const rotations = new Map(items.map(({ id }) => [id, get(id)?.rotation]));
      return (tx, moves) => {
        const fromWorld = toWorld().clone().invert();
        for (const move of moves) write(tx, move, fromWorld, rotations.get(move.item.id));
      };
    },
  });
}

/** `rotation` is the prop's as the drag began. */
function write(tx: Transaction, { item: { id }, from, to }: Move, fromWorld: Matrix4, rotation?: Vec3): void {
  const isUnturned = !from.quaternion || from.quaternion.angleTo(to.quaternion) < 1e-6;
  // The gizmo rounds a scale to four decimals.
  const isUnscaled = !from.scale || from.scale.every((size, axis) => Math.abs(size - (to.scale[axis] ?? 0)) < 6e-5);
  if (isUnturned && isUnscaled) {
    tx.set(propKind, id, ['position'], propPosition(new Vector3(...to.position).applyMatrix4(fromWorld)));
    return;
  }
  // Dragging a scale handle through the pivot would turn the prop inside out.
  const scale = new Vector3(...to.scale).clampScalar(0.001, 1e6);
  const world = new Matrix4().compose(new Vector3(...to.position), to.quaternion, scale);
  const pose = propPose(world.premultiply(fromWorld));
  tx.change(propKind, id, { position: pose.position, scale: pose.scale ?? null });
  if (isUnturned) return;
  const turn = new Quaternion().setFromRotationMatrix(propMatrix({ position: pose.position, rotation: pose.rotation }));
  const [x = 0, y = 0, z = 0] = degreesOf(turn, 'XYZ', rotation);
  const angles = roundPoint([x, y, z]);
  tx.change(propKind, id, { rotation: angles.some(Boolean) ? angles : null });
}
