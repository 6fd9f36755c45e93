import type { Vec3 } from 'midplay';
import type { Item } from 'midplay/editor/shell';
import type { Mode, Pen, Pointer } from 'midplay/editor/viewport';
import { generateInSteps } from '../../generator/generate';
import { withGame } from '../../generator/in-level';
import { counted } from '../../generator/options';
import { type Room, roomKind } from '../../kind';
import type { Door } from '../../layout';
import { box3Of } from '../../matrix';
import { boxAround } from '../../prism';
import { remember } from '../../remember';
import { loopsAmong } from '../../routes';
import { addRoom, colors, itemOf, type RoomsToolState } from '../state';
import { Frame } from '../tiles/frame';
import { Job } from './job';
import { boundsOf, type Destination, type Request, requestFor, roomsIn, type Scope, type Settings } from './request';

const hidingReason = 'about to be replaced';

/** Shows a dungeon as a ghost while its settings change, until it is placed. */
export class Generating implements Mode {
  destination: Destination;
  job?: Job;
  #request?: Request;
  #hidden: readonly Item[] = [];
  #isFramed = false;

  constructor(
    readonly state: RoomsToolState,
    readonly settings: Settings,
  ) {
    const { layout, starts } = state.runtime;
    const pinned = [...layout.rooms.values()]
      .filter(({ id, room }) => room.pinned && !state.isWall(id))
      .map(({ id }) => id);
    const chosen = state.selected.filter((id) => layout.neighboursOf(id).length > 0 && !state.isWall(id));
    const buildings = chosen.length > 0 ? chosen : pinned.length > 0 ? pinned : starts.slice(0, 1);
    // Choosing a scope finds the origin.
    this.destination = { origin: [0, 0, 0], door: state.door, buildings };
    this.choose(state.door ? 'door' : pinned.length + chosen.length > 0 ? 'building' : 'new');
  }

  /** The rooms that it would add. */
  readonly added = remember(
    () => [this.job?.rooms],
    (): Room[] => {
      const { keep = {} } = this.#request?.options ?? {};
      return Object.entries(this.job?.rooms ?? {}).flatMap(([id, room]) => (Object.hasOwn(keep, id) ? [] : [room]));
    },
  );

  readonly #restart = remember(
    () => {
      const { layout, placements } = this.state.runtime;
      return [
        JSON.stringify(this.settings),
        this.destination,
        this.state.choice.kit,
        layout.version,
        placements.prefabs.version,
      ];
    },
    () => {
      const { state, settings, destination } = this;
      this.job?.cancel();
      this.#request = undefined;
      const start = () => {
        this.#request = requestFor(state, settings, destination);
        return generateInSteps(withGame(state.runtime, this.#request.options));
      };
      this.job = new Job(start, () => state.tool.refresh());
    },
  );

  /** The last ghost stays until the next is ready, so that it doesn't flicker as a setting is dragged. */
  readonly #show = remember(
    () => [this.job?.rooms, this.job?.reason, this.state.tool.isPlaying],
    () => {
      if (this.job?.isRunning) return;
      const rooms = this.added();
      this.state.preview = { rooms, color: colors.free };
      this.#hide(rooms.length > 0 && !this.state.tool.isPlaying ? this.going : []);
      if (rooms.length > 0 && !this.#isFramed) this.frame();
    },
  );

  get going(): readonly string[] {
    return this.#request?.going ?? [];
  }

  /** Rolling again starts from as many rooms and loops as there are, and from where they start. */
  choose(scope: Scope): void {
    const { state, settings, destination } = this;
    const { layout, starts } = state.runtime;
    const covered = roomsIn(state, scope, destination).filter((id) => !state.isWall(id));
    const first =
      scope === 'door' ? undefined : layout.rooms.get(starts.find((id) => covered.includes(id)) ?? covered[0] ?? '');
    const origin =
      scope === 'door' ? destination.door?.position : scope === 'new' ? this.#freeSpot() : first?.room.position;
    settings.scope = scope;
    this.destination = { ...destination, origin: origin ?? destination.origin };
    if (first) Object.assign(settings, { count: covered.length, loops: loopsAmong(layout, covered) });
  }

  growFrom(door: Door): void {
    this.destination = { ...this.destination, door };
    this.choose('door');
  }

  roll(): void {
    this.settings.seed = 1 + Math.floor(Math.random() * 99_999);
  }

  hint(): string {
    const click =
      this.settings.scope === 'door' ? 'Click a free door to grow from it' : 'Click the ground to start it there';
    return `${click}. R rolls again, Enter places it, and Done leaves it out.`;
  }

  update(): void {
    this.#restart();
    this.#show();
  }

  click(pointer: Pointer): void {
    const point = this.settings.scope === 'door' ? undefined : this.state.aim.floorAt(pointer, this.#anyPrefab);
    if (point) this.destination = { ...this.destination, origin: this.#onGrid(point) };
  }

  end(): void {
    this.job?.cancel();
    this.state.preview = undefined;
    this.#hide([]);
  }

  /** Moves the camera to see the ghost. */
  frame(): void {
    const { state } = this;
    const box = boxAround(state.prismsOf(this.added()), [this.destination.origin]);
    state.viewport.frame(box3Of(box).applyMatrix4(state.space.matrix));
    this.#isFramed = true;
  }

  /** As ordinary rooms, in one undo step. */
  place(): void {
    this.update();
    const { state, going } = this;
    const { tool, runtime, viewport } = state;
    const rooms = this.added();
    if (!this.job?.rooms) return;
    // The designer's own start stays the start.
    const hasStart = runtime.starts.some((id) => !going.includes(id) && tool.document.get(roomKind, id));
    const { keep = {}, start: startPrefab } = this.#request?.options ?? {};
    const kept = Object.keys(keep).find((id) => keep[id]?.prefab === startPrefab) ?? Object.keys(keep).sort()[0];
    const isMade = tool.edit(`Generate ${counted(rooms.length, 'room')}`, (tx) => {
      state.remove(tx, going);
      for (const room of rooms) {
        const start = (room.start && !hasStart) || undefined;
        addRoom(tx, room, { name: room.name || undefined, start });
      }
      const hasLostStart =
        !hasStart && !rooms.some(({ start }) => start) && going.some((id) => runtime.starts.includes(id));
      if (hasLostStart && kept !== undefined) tx.change(roomKind, kept, { start: true });
    });
    if (!isMade) return;
    viewport.mode = undefined;
    state.door = undefined;
    this.roll();
    tool.notify(
      `Placed ${counted(rooms.length, 'room')}. Pin those that you like, and generate again to roll the rest.`,
    );
  }

  paint(pen: Pen): void {
    const { settings, destination } = this;
    if (settings.isBounded) {
      pen.box(box3Of(boundsOf(settings, destination)), undefined, { color: '#ffffff', dashed: true, width: 1.5 });
    }
    for (const { name, start, position } of this.added()) {
      if (start || name) pen.text(position, name || 'Start', start ? colors.snapped : colors.buried);
    }
  }

  get #anyPrefab(): string {
    const { runtime } = this.state;
    const ids = this.state.choice.kitIds().filter((id) => !runtime.measured(id).isWall);
    return ids.find((id) => runtime.measured(id).hasOwnDoors) ?? ids[0] ?? '';
  }

  #onGrid(point: Vec3): Vec3 {
    const { runtime } = this.state;
    const { footprint } = runtime.measured(this.#anyPrefab);
    const frame = footprint && Frame.near(runtime, footprint, point);
    return frame ? frame.centreOf(frame.cellAt(point)) : [Math.round(point[0]), point[1], Math.round(point[2])];
  }

  /** In the middle of the view, or beside the rooms that are there. */
  #freeSpot(): Vec3 {
    const { runtime } = this.state;
    const { min, max } = runtime.measured(this.#anyPrefab).alone.bounds;
    const step = Math.max(max.x - min.x, max.z - min.z, 1e-3);
    let [x, y, z] = this.state.aim.floorAhead(this.#anyPrefab);
    while (runtime.layout.around([x, y, z], step * 2).length > 0) x += step;
    return this.#onGrid([x, y, z]);
  }

  #hide(ids: readonly string[]): void {
    const { placements, children } = this.state.runtime;
    for (const { kind, id } of this.#hidden) placements.hide(kind, id, false, hidingReason);
    this.#hidden = [...ids.map(itemOf), ...children.under(ids)];
    for (const { kind, id } of this.#hidden) placements.hide(kind, id, true, hidingReason);
  }
}
