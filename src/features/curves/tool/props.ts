import { Matrix4, Quaternion, Vector3 } from 'three';
import { newId } from '../../../document/id';
import type { Panel } from '../../../editor/shell';
import { stepped } from '../../../editor/tidy';
import type { Mode, Pointer } from '../../../editor/viewport';
import { Ghost } from '../../../world/ghost';
import { pickInstance } from '../../../world/pick';
import { propKind } from '../kind';
import { propMatrix } from '../prop';
import { transformOf } from './bake';
import type { Desk } from './desk';
import { tuple } from './knots';

/** Single props: placing them by click, and moving them by gizmo. */
export class Props {
  /** The prefab that a click places. */
  armed?: string;
  #yaw = 0;

  constructor(
    private readonly desk: Desk,
    hide: (id: string, isHidden: boolean) => void,
  ) {
    const { tool, viewport, space, runtime } = desk;
    tool.selectable(propKind, {
      noun: 'prop',
      hide,
      step: () => [1, 0, 1],
      vary: ({ position }, step) => ({ position: stepped(position, step) }),
    });
    this.#addBody();
    for (const [name, label, keys, degrees] of [
      ['curves.turnProp', 'Turn the prop being placed', 'KeyR', 45],
      ['curves.turnPropBack', 'Turn it back', 'Shift+KeyR', 315],
    ] as const) {
      const run = () => {
        this.#yaw = (this.#yaw + degrees) % 360;
      };
      tool.command({ name, label, keys, when: () => this.armed !== undefined, run });
    }

    const ghost = new Ghost(viewport.helpers, space);
    tool.onDispose(() => ghost.dispose());
    tool.onUpdate(() => {
      const model = this.armed === undefined ? undefined : runtime.prefabs.get(this.armed);
      const position = model && viewport.pointer && desk.groundAt(viewport.pointer);
      const matrix =
        position && propMatrix({ position, rotation: [0, this.#yaw, 0], scale: [1, 1, 1], shear: [0, 0, 0] });
      ghost.show(model && matrix ? [{ model, matrix }] : [], '#8fc7ff');
    });
  }

  arm(prefab: string): void {
    const { tool, viewport } = this.desk;
    const refusal = tool.cannotAdd(propKind);
    if (refusal) {
      tool.notify(refusal);
      return;
    }
    const mode: Mode = {
      hint: () => `Click to place a ${prefab}. R turns it.`,
      click: (pointer) => this.place(prefab, pointer),
      end: () => Object.assign(this, { armed: undefined }),
    };
    viewport.mode = mode;
    this.armed = prefab;
  }

  place(prefab: string, pointer: Pointer): void {
    const { tool } = this.desk;
    const [id, position] = [newId(), this.desk.groundAt(pointer)];
    if (!position) {
      tool.notify('There is no ground there. Click below the horizon.');
      return;
    }
    const prop = { prefab, position, ...(this.#yaw && { rotation: [0, this.#yaw, 0] as const }) };
    if (tool.edit(`Place ${prefab}`, (tx) => tx.add(propKind, id, prop))) tool.selection.set([{ kind: propKind, id }]);
  }

  /** The selected props' fields. */
  listFields(panel: Panel): void {
    const { tool, runtime } = this.desk;
    panel
      .of(propKind, () => tool.selection.ids(propKind))
      .section('Prop', (prop) => {
        prop.choice('prefab', { options: () => runtime.prefabs.ids.map((id) => [id, id] as const) });
        prop.vector('position');
        prop.vector('rotation', { hint: 'In degrees' });
        prop.vector('scale', { min: 0.001 });
        prop.text('name');
      });
  }

  listAll(panel: Panel): void {
    const { tool } = this.desk;
    panel.list({
      label: 'Props',
      empty: 'With no curve selected, click a prefab and then the ground.',
      height: 6,
      rows: () =>
        tool.ids(propKind).map((id) => {
          const { name = '', prefab = '' } = tool.document.get(propKind, id) ?? {};
          return { item: { kind: propKind, id }, label: name || prefab, detail: name && prefab };
        }),
      rename: ({ id }, name) => tool.edit('Rename prop', (tx) => tx.change(propKind, id, { name })),
    });
  }

  #addBody(): void {
    const { tool, viewport, space, runtime } = this.desk;
    const get = (id: string) => tool.document.get(propKind, id);
    viewport.add(propKind, {
      items: () => tool.ids(propKind).map((id) => ({ kind: propKind, id })),
      pick(ray) {
        const allowed = new Set(tool.ids(propKind));
        const isFree = (id: string) => allowed.has(id) && !tool.selection.isLocked({ kind: propKind, id });
        const hit = pickInstance(runtime.instances, ray, ({ kind, id }) => kind === 'props' && isFree(id));
        return hit && { id: hit.owner.id, distance: hit.distance };
      },
      bounds({ id }) {
        const prop = get(id);
        const box = prop && runtime.prefabs.get(prop.prefab)?.bounds;
        return prop && box && { box, matrix: propMatrix(prop).premultiply(space.matrix) };
      },
      pose({ id }) {
        const prop = get(id);
        if (!prop) return undefined;
        const [position, quaternion, scale] = [new Vector3(), new Quaternion(), new Vector3()];
        propMatrix({ ...prop, shear: [0, 0, 0] })
          .premultiply(space.matrix)
          .decompose(position, quaternion, scale);
        return { position: tuple(position), quaternion, scale: tuple(scale) };
      },
      move(tx, { id }, to) {
        // Dragging a scale handle through the pivot would turn the prop inside out.
        const scale = new Vector3(...to.scale).clampScalar(0.001, 1e6);
        const world = new Matrix4().compose(new Vector3(...to.position), to.quaternion, scale);
        const fields = transformOf(world.premultiply(space.matrix.clone().invert()));
        tx.change(propKind, id, {
          position: fields.position,
          rotation: fields.rotation ?? null,
          scale: fields.scale ?? null,
        });
      },
    });
  }
}
