import { type JsonObject, newId, type Vec3 } from 'midplay';
import { createNaming } from 'midplay/editor/shell';
import type { Mode, Pointer } from 'midplay/editor/viewport';
import type { Ray } from 'three';
import { titleOf } from '../judge';
import { type Room, roomKind } from '../kind';
import type { Door } from '../layout';
import { atHeight, type Pose } from '../pose';
import { remember } from '../remember';
import { doorFits, doorInSight, type Fit, fitAt, fitsAtDoor, type PointerRay, pointOnPlane } from './fitting';
import { highestOf } from './ground';
import { type Group, gather, mirrorOf, roomsAt, turnOf } from './group';
import { itemOf, type RoomsToolState, writePose } from './state';
import { Frame } from './tiles/frame';
import { floorOn, slabOf } from './work-plane';

/** Doors are looked for on so many storeys, those nearest the work plane. */
const mostStoreys = 6;
/** A floor within this of the ground counts as lying on it. */
const ankleDeep = 0.15;

/** A ghost of some rooms follows the pointer, and a click places them. */
export class Placing implements Mode {
  /** The free door that the ghost has snapped to. */
  door?: Door;
  #yaw = 0;
  #isMirrored = false;
  /** Which of the ways to meet that door is shown. */
  #step = 0;
  readonly #rooms: readonly Room[];
  #lastPlaced = '';
  #measured: { place: string; points: readonly Vec3[] } = { place: '', points: [] };

  /** `records` are the rooms as they are written. A paste is placed once, and a prefab again and again. */
  constructor(
    private readonly state: RoomsToolState,
    private readonly records: readonly JsonObject[],
    readonly prefab?: string,
  ) {
    this.#rooms = records.map((record) => roomKind.parse(record));
  }

  /** A pasted prefab, or an imported one, may come after its ghost does. */
  readonly #group = remember(
    () => [this.#isMirrored, this.state.runtime.placements.prefabs.version],
    () => {
      const group = gather(this.state.runtime, this.#rooms);
      return this.#isMirrored ? mirrorOf(group) : group;
    },
  );

  get group(): Group {
    return this.#group();
  }

  readonly #fits = remember(
    () => [this.door, this.group, this.state.runtime.layout.version],
    () => (this.door ? fitsAtDoor(this.state.runtime, this.group, this.door, this.#yaw) : []),
  );

  readonly #heights = remember(
    () => [this.state.freeDoors(), this.state.plane.height],
    () => {
      const fromPlane = (height: number) => Math.abs(height - this.state.plane.height);
      const heights = new Set(this.state.freeDoors().map(({ position }) => Number(position[1].toFixed(1))));
      return [...heights].sort((a, b) => fromPlane(a) - fromPlane(b)).slice(0, mostStoreys);
    },
  );

  readonly #accepted = remember(
    () => [this.group, this.state.runtime.layout.version],
    () => new Map<Door, boolean>(),
  );

  /** Whether the ghost could be placed at a door. Judging a group at every door is slow, so its types will do. */
  fitsAt(door: Door): boolean {
    const { runtime } = this.state;
    if (this.group.rooms.length > 1) return doorFits(runtime, door, this.group.doors);
    const known = this.#accepted();
    const fits = known.get(door) ?? fitsAtDoor(runtime, this.group, door, 0).some(({ reason }) => !reason);
    known.set(door, fits);
    return fits;
  }

  hint(): string {
    const { length } = this.#fits();
    if (!this.door) return 'Click to place it, or bring it to a free door. R turns it.';
    return `Click to join it. ${length > 1 ? `R tries its next door (${this.#way + 1} of ${length}). ` : ''}Hold X to place it freely.`;
  }

  get slab(): number {
    return slabOf(this.state.runtime.measured(this.group.rooms[0]?.prefab ?? ''));
  }

  get #way(): number {
    const { length } = this.#fits();
    return ((this.#step % length) + length) % length;
  }

  turn(steps: number): void {
    if (this.door) this.#step += steps;
    else this.#yaw += steps * turnOf(this.state.runtime, this.group);
  }

  mirror(): void {
    this.#isMirrored = !this.#isMirrored;
  }

  /** Where the rooms would go for a pointer. Above the horizon, they go nowhere. */
  follow(pointer: Pointer | undefined): Fit | undefined {
    const { tool, runtime, space } = this.state;
    const ray = pointer && space.ray(pointer.ray);
    const sight = ray && { origin: ray.origin.toArray(), direction: ray.direction.toArray() };
    const door =
      sight && !tool.invertsSnap
        ? doorInSight(runtime, this.group, sight, this.#heights(), (id) => this.state.shows(id))
        : undefined;
    if (door !== this.door) {
      this.door = door;
      this.#step = 0;
    }
    const fit = door ? this.#fits()[this.#way] : sight && this.#freeFit(pointer.ray, sight);
    if (!fit) return undefined;
    const floor = fit.pose.position[1] + ankleDeep;
    return { ...fit, buriedAt: this.#groundUnder(fit.pose).filter(([, y]) => y > floor) };
  }

  #freeFit(ray: Ray, sight: PointerRay): Fit | undefined {
    const { runtime, viewport, plane, ground } = this.state;
    const onGround = plane.followsGround ? ground.pointOn(ray) : undefined;
    const point = onGround ?? pointOnPlane(sight, plane.height);
    if (!point) return undefined;
    const [only] = this.group.rooms;
    const { footprint } = runtime.measured(this.prefab ?? '');
    const frame = only && footprint && !this.state.tool.invertsSnap ? Frame.near(runtime, footprint, point) : undefined;
    const tile = only && footprint && frame?.roomAt(frame.cellAt(point), only, footprint, this.#yaw);
    const grid = viewport.isSnapping ? viewport.snap.grid : 0.01;
    const snap = (value: number) => Math.round(value / grid) * grid;
    const poseAt = (height: number): Pose =>
      tile
        ? { position: atHeight(tile.position, height), yaw: tile.yaw }
        : { position: [snap(point[0]), height, snap(point[2])], yaw: this.#yaw };
    if (!onGround) return fitAt(runtime, this.group, poseAt(plane.height));

    const highest = highestOf([onGround, ...this.#groundUnder(poseAt(point[1]))]);
    const floor = floorOn(highest, this.slab);
    if (!runtime.layout.rooms.size) plane.suggest(floor);
    // On the ground that the other rooms stand on, it keeps level with them, so that their doors can meet.
    const isLevel = highest <= plane.height + 1e-3 && plane.height <= floor + ankleDeep;
    return fitAt(runtime, this.group, poseAt(isLevel ? plane.height : floor));
  }

  /** Measuring takes nine rays, so it is done again only when the ghost has moved. */
  #groundUnder(pose: Pose): readonly Vec3[] {
    const place = `${pose.position[0]} ${pose.position[2]} ${pose.yaw}`;
    if (place !== this.#measured.place)
      this.#measured = { place, points: this.state.ground.under(roomsAt(this.group, pose)) };
    return this.#measured.points;
  }

  click(pointer: Pointer): void {
    const fit = this.follow(pointer);
    if (fit) this.place(fit);
    else this.state.tool.notify('That isn’t on the work plane. Click below the horizon.');
  }

  place({ rooms, reason, pose }: Fit): void {
    const { tool, viewport, runtime } = this.state;
    if (reason) {
      tool.notify(reason, 'error');
      return;
    }
    // Until the next frame the layout lacks the last room, and a second click would put another inside it.
    if (tool.document.get(roomKind, this.#lastPlaced) && !runtime.layout.rooms.has(this.#lastPlaced)) return;
    const placed = rooms.map((room, index) => ({ id: newId(), room, record: this.records[index] ?? {} }));
    const [first] = placed;
    const isMade = tool.edit(
      `Place ${first && placed.length === 1 ? titleOf(first.room, this.state.runtime) : `${placed.length} rooms`}`,
      (tx) => {
        const nameFor = createNaming(tool.document, roomKind);
        for (const { id, room, record } of placed) {
          tx.set(roomKind, id, [], { ...record, name: nameFor(record) ?? record.name, start: undefined });
          writePose(tx, id, room);
        }
      },
    );
    if (!isMade) return;
    this.#lastPlaced = first?.id ?? '';
    this.#yaw = pose.yaw - (runtime.measured(this.prefab ?? '').footprint ? pose.yaw % turnOf(runtime, this.group) : 0);
    if (this.prefab !== undefined) return;
    viewport.mode = undefined;
    tool.selection.set(placed.map(({ id }) => itemOf(id)));
  }

  end(): void {
    this.state.fit = undefined;
  }
}
