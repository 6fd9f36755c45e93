import type { FeatureContext } from 'midplay';
import type { Budget, Claim, RecordClaims } from 'midplay/budget';
import { isEqual } from 'midplay/json';
import { prefabKind } from 'midplay/world';
import { type Room, type RoomInput, roomKind } from './kind';
import type { RoomPrefabs } from './kit/room-prefabs';

/** Where a room stands costs nothing, so a mod that only moves one doesn't make it a mod's. */
export const costPaths = [['prefab']];

/** Finding joins and overlaps takes the square of a room's doors and boxes. Up to this many, it counts as one room. */
const plainSize = 16;

export interface RosterNeeds {
  readonly context: FeatureContext;
  readonly budget: Budget;
  readonly prefabs: RoomPrefabs;
  describe(room: Room): string;
  /** A room has come, gone or changed, or the budget has decided on it. */
  onChange(id: string): void;
}

/** The level's rooms and those that the game shows beside them, and which the budget has room for. */
export class Roster {
  readonly #claims: RecordClaims;
  #shown: ReadonlyMap<string, Room> = new Map();
  #shownClaim?: Claim;

  constructor(private readonly needs: RosterNeeds) {
    this.#claims = needs.budget.claimRecords(roomKind, {
      paths: costPaths,
      describe: (room) => ({
        title: `Room ${needs.describe(room)}`,
        cost: { rooms: this.#costOf(room) },
        restsOn: needs.prefabs.markupOf(room.prefab) && [{ kind: prefabKind, id: room.prefab }],
      }),
      onChange: needs.onChange,
    });
  }

  get ids(): string[] {
    return [...this.needs.context.document.ids(roomKind), ...this.#shown.keys()];
  }

  /** Undefined for one that has gone, or that the budget has no room for. */
  granted(id: string): Room | undefined {
    const claim = this.#claims.get(id);
    if (claim) return claim.isGranted ? this.needs.context.document.get(roomKind, id) : undefined;
    return this.#shownClaim?.isGranted ? this.#shown.get(id) : undefined;
  }

  isModded(id: string): boolean {
    return this.#claims.get(id)?.isModded ?? false;
  }

  /** Whether the game shows it, and the level has no record of it. */
  isPassing(id: string): boolean {
    return this.#shown.has(id) && !this.#claims.get(id);
  }

  /** These records have changed. */
  update(ids: Iterable<string>): void {
    this.#claims.update(ids);
    for (const id of ids) this.needs.onChange(id);
  }

  /** These prefabs have. */
  followPrefabs(prefabIds: ReadonlySet<string>): void {
    const { document } = this.needs.context;
    this.update(document.ids(roomKind).filter((id) => prefabIds.has(document.get(roomKind, id)?.prefab ?? '')));
    for (const [id, { prefab }] of this.#shown) if (prefabIds.has(prefab)) this.needs.onChange(id);
  }

  /** Replaces the rooms that the game shows. Throws, changing nothing, for one that is invalid. */
  show(rooms: Readonly<Record<string, RoomInput>>): void {
    const { context, budget, onChange } = this.needs;
    if (typeof rooms !== 'object' || !rooms || 'then' in rooms) {
      throw new TypeError('`show` takes rooms by id, such as what `await generate(…)` gives.');
    }
    const shown = Object.entries(rooms).flatMap(([id, input]) => {
      const room = roomKind.parse(input, id);
      const own = context.document.get(roomKind, id);
      if (own && !isEqual(own, room)) throw new Error(`The level has another room "${id}". Give this one another id.`);
      return own ? [] : [[id, room] as const];
    });
    const tell = () => {
      for (const id of this.#shown.keys()) onChange(id);
    };
    tell();
    this.#shown = new Map(shown);
    this.#shownClaim?.release();
    const claim = { kind: roomKind, id: '', title: 'The dungeon that the game shows', onChange: tell };
    const cost = { rooms: shown.reduce((sum, [, room]) => sum + this.#costOf(room), 0) };
    this.#shownClaim = shown.length > 0 ? budget.claim({ ...claim, cost }) : undefined;
    context.requestFrame();
  }

  #costOf({ prefab }: Room): number {
    const { prefabs } = this.needs;
    if (!prefabs.markupOf(prefab)) return 1;
    const { sockets, boxes } = prefabs.measured(prefab).shape;
    return Math.ceil((Math.max(Object.keys(sockets).length, boxes.length, 1) / plainSize) ** 2);
  }
}
