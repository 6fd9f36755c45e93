import type { Transaction } from 'midplay';
import { stepped } from 'midplay/editor/shell';
import { isObject } from 'midplay/json';
import { pickRecord } from 'midplay/world/tool';
import { Quaternion, Vector3 } from 'three';
import { judge } from '../judge';
import { roomKind } from '../kind';
import { matrixOf } from '../matrix';
import { headingOf, type Pose, rounded } from '../pose';
import { type Fit, fitAt, settle } from './fitting';
import { type Group, gather } from './group';
import { Placing } from './placing';
import { itemOf, type RoomsToolState, writePose } from './state';

/** Some placed rooms, lifted to be put down elsewhere as one. */
export class MovingRooms {
  readonly group: Group;
  readonly #leaving;

  constructor(
    private readonly state: RoomsToolState,
    private readonly ids: readonly string[],
  ) {
    this.group = gather(state.runtime, state.roomsOf(ids));
    this.#leaving = new Set(ids);
  }

  /** With `snaps`, a free door within a third of a room draws them in. */
  fitAt(pose: Pose, snaps: boolean): Fit {
    const { runtime } = this.state;
    const { bounds } = runtime.measured(this.group.rooms[0]?.prefab ?? '').alone;
    const reach = Math.max(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z) / 3;
    return snaps
      ? settle(runtime, this.group, pose, this.#leaving, reach)
      : fitAt(runtime, this.group, pose, this.#leaving);
  }

  /** Throws the reason for a refused fit. */
  write(tx: Transaction, { rooms, reason }: Fit): void {
    if (reason) throw new Error(reason);
    rooms.forEach((room, index) => void writePose(tx, this.ids[index] ?? '', room));
  }
}

/** Lets rooms be picked, moved, copied and deleted. */
export function addRoomBody(state: RoomsToolState): void {
  const { tool, viewport, space, runtime } = state;
  const placed = (id: string) => {
    const room = tool.document.get(roomKind, id);
    return room && { room, matrix: matrixOf(room).premultiply(space.matrix) };
  };

  tool.selectable(roomKind, {
    noun: 'room',
    hide: (id, isHidden) => state.hide(id, isHidden),
    step(rooms) {
      const boxes = rooms.map((room) =>
        runtime.measured(room.prefab).alone.bounds.clone().applyMatrix4(matrixOf(room)),
      );
      const { min, max } = boxes.reduce((all, box) => all.union(box));
      return [Math.max(Math.ceil(max.x - min.x), 1), 0, 0];
    },
    vary: ({ position }, step) => ({ position: stepped(position, step), start: null }),
    fits(rooms, step) {
      const moved = rooms.map((room) => ({ ...room, position: stepped(room.position, step) }));
      return !judge(runtime, moved, new Set()).reason;
    },
    // Rooms by themselves come as a ghost, to put down at a door. Among other things, they go beside their originals.
    paste(_, content, { isAlone }) {
      if (!isAlone) return undefined;
      const records = [content].flat().flatMap((record) => (isObject(record) ? [record] : []));
      if (!records.length) return [];
      const placing = new Placing(state, records);
      tool.activate();
      viewport.mode = placing;
      return [];
    },
  });

  viewport.add(roomKind, {
    staysUpright: true,
    slides: true,
    items: () => tool.ids(roomKind).flatMap((id) => (state.shows(id) ? itemOf(id) : [])),
    pick: (ray) => pickRecord(tool, runtime.placements, roomKind, ray),
    bounds({ id }) {
      const { room, matrix } = placed(id) ?? {};
      return room && { box: runtime.measured(room.prefab).alone.bounds, matrix };
    },
    pose({ id }) {
      const position = new Vector3();
      const quaternion = new Quaternion();
      const matrix = placed(id)?.matrix.decompose(position, quaternion, new Vector3());
      return matrix && { position: position.toArray(), quaternion };
    },
    drag(items) {
      const moving = new MovingRooms(
        state,
        items.map(({ id }) => id),
      );
      const drop = () => {
        if (state.fit?.reason) tool.notify(state.fit.reason, 'error');
        state.fit = undefined;
      };
      tool.stage.ownerDocument.addEventListener('pointerup', drop, { once: true, capture: true });
      return (tx, _, moved) => {
        const transform = space.transform(moved);
        const position = rounded(new Vector3(...moving.group.pivot).applyMatrix4(transform).toArray(), 1e4);
        const yaw = Number(headingOf(new Vector3(0, 0, 1).transformDirection(transform).toArray()).toFixed(3));
        const fit = moving.fitAt({ position, yaw }, !tool.invertsSnap);
        // Refused rooms stay where they were, and only a red ghost goes on.
        state.fit = fit.reason ? fit : undefined;
        if (!fit.reason) moving.write(tx, fit);
      };
    },
  });
}
