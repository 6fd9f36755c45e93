import type { ToolContext } from 'midplay/editor/shell';
import type { Box, Pointer, Viewport2d } from 'midplay/editor/viewport-2d';
import type { Container, Matrix, PointData } from 'pixi.js';
import type { StageEnsemble } from '../../pixi/ensemble';
import type { StageEntry } from '../../pixi/stage-entry';
import { iconReach, mostShown } from '../state';

/** How far under its prefab an icon is, in CSS pixels. The handle that turns it is above. */
const iconDrop = 20;

/** Which entities are in view of a stage, and which is under the pointer. */
export class Sight {
  drawn: readonly StageEntry[] = [];
  countInView = 0;
  #nearest: { readonly view: string; readonly entries: readonly StageEntry[] } | undefined;

  constructor(
    private readonly tool: ToolContext,
    private readonly viewport: Viewport2d,
    private readonly ensemble: StageEnsemble,
  ) {
    tool.onDispose(
      ensemble.events.on('roster', () => {
        this.#nearest = undefined;
      }),
    );
  }

  /** What its prefab covers, in its own pixels. */
  boxOf({ type }: Pick<StageEntry, 'type'>): Box | undefined {
    const { prefabs } = this.ensemble.sprites;
    const prefab = type?.given.prefab;
    return prefab === undefined ? undefined : (prefabs.get(prefab) ?? prefabs.placeholder).box;
  }

  /** Where its record has it, or during Play where the game has. Don't change it. */
  matrixOf({ id, matrix }: StageEntry): Matrix {
    return (this.tool.isPlaying && this.ensemble.actors.get(id)?.figure.pose) || matrix;
  }

  /** Under its prefab, if it has one, which the icon would otherwise hide. */
  anchorOf(entry: StageEntry): PointData {
    const matrix = this.matrixOf(entry);
    const box = this.boxOf(entry);
    if (!box) return { x: matrix.tx, y: matrix.ty };
    const { x, y } = matrix.apply({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    const reach = (Math.abs(matrix.b) * box.width + Math.abs(matrix.d) * box.height) / 2;
    return { x, y: y + reach + iconDrop * this.viewport.pixelSize };
  }

  /** Those in view that are nearest to its middle, furthest first. While editing, it looks again only after a change. */
  nearest(): readonly StageEntry[] {
    const { viewport, ensemble, tool } = this;
    const { centre, pixelSize } = viewport;
    const view = `${centre} ${pixelSize}`;
    if (this.#nearest?.view === view && !tool.isPlaying) return this.#nearest.entries;
    const radius = (Math.hypot(innerWidth, innerHeight) / 1.5) * pixelSize;
    const found = ensemble.roster.all().flatMap((entry) => {
      const { a, b, c, d, tx, ty } = this.matrixOf(entry);
      const size = Math.hypot(a, b, c, d) * ensemble.sprites.pixelsPerUnit;
      const distance = Math.hypot(tx - centre[0], ty - centre[1]) - size / 2;
      return distance < radius ? { entry, distance } : [];
    });
    this.countInView = found.length;
    const entries = found
      .sort((a, b) => b.distance - a.distance)
      .slice(-mostShown)
      .map(({ entry }) => entry);
    this.#nearest = { view, entries };
    return entries;
  }

  entryUnder(pointer: Pointer, accepts: (entry: StageEntry) => boolean): StageEntry | undefined {
    return this.hitUnder(pointer, accepts)?.entry;
  }

  /** By its icon, by what it draws, or else by the smallest volume that is drawn there. */
  hitUnder(
    pointer: Pointer,
    accepts: (entry: StageEntry) => boolean,
  ): { entry: StageEntry; object?: Container; isBehind?: true } | undefined {
    const { viewport, ensemble, tool } = this;
    const isWanted = (entry: StageEntry) => !tool.selection.isHidden(entry.owner) && accepts(entry);
    const marked = this.drawn.findLast((entry) => {
      const [x, y] = viewport.project(this.anchorOf(entry));
      return Math.hypot(x - pointer.x, y - pointer.y) <= iconReach && isWanted(entry);
    });
    if (marked) return { entry: marked };

    const { root } = ensemble.sprites;
    const isOpen = (object: Container) =>
      object.parent !== root || [ensemble.entryOf(object) ?? []].flat().some(isWanted);
    const object = viewport.drawnAt(pointer, root, isOpen);
    let holder: Container | null | undefined = object;
    while (holder && holder.parent !== root) holder = holder.parent;
    const shown = holder && ensemble.entryOf(holder);
    if (shown) return { entry: shown, object };

    const areaOf = ({ matrix: { a, b, c, d } }: StageEntry) => Math.abs(a * d - b * c);
    const [smallest] = ensemble.cast
      .at({ x: pointer.point[0], y: pointer.point[1] })
      .flatMap(({ id }) => ensemble.roster.get(id) ?? [])
      .filter((entry) => this.drawn.includes(entry) && isWanted(entry))
      .sort((a, b) => areaOf(a) - areaOf(b));
    return smallest && { entry: smallest, isBehind: true };
  }
}
