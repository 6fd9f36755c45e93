import type { Transaction } from 'midplay';
import type { Binding, Panel } from 'midplay/editor/shell';
import { icons } from 'midplay/editor/widgets';
import { mediaLink } from 'midplay/media';
import type { Tile } from '../kit/tiling';
import { remember } from '../remember';
import { placeOfMarkup, whyNotMarkable, writeMarkup } from './markup/writing';
import type { RoomsToolState } from './state';
import { suggestTile } from './tiles/suggest';

const describe = ({ size, shape = 'square' }: Tile) => `${shape === 'square' ? 'squares' : 'hexagons'} ${size} wide`;

/** Whether pieces that look made for one grid may well be more of the kit that has another. */
const couldShare = (own: Tile, fresh: Tile) =>
  (own.shape ?? 'square') === (fresh.shape ?? 'square') && fresh.size <= own.size * 4 && fresh.size >= own.size / 4;

/** The grid of the kit that the palette shows. It is stored with each of the kit's prefabs. */
export class KitGrid {
  constructor(private readonly state: RoomsToolState) {}

  readonly #survey = remember(
    () => [this.state.choice.kit, this.state.runtime.placements.prefabs.version, this.state.tool.revision],
    () => {
      const { runtime, tool } = this.state;
      const ids = this.state.choice.kitIds();
      const source = mediaLink.find(tool.document)?.source;
      const measured = ids.map((id) => runtime.measured(id));
      const stored = ids.map((id) => runtime.prefabs.markupOf(id)?.tile);
      const own = stored.find(Boolean);
      const tile: Tile | undefined = own ?? measured.find(({ footprint }) => footprint)?.footprint?.tiling.tile;
      const isLoading = ids.some((id) => source?.isLoading(id));
      // The game's own `tile` is for its own kit, and may not suit one that was imported.
      const lacking = ids.filter(
        (id, at) => !stored[at] && (!measured[at]?.footprint || source?.nameOf(id) !== undefined),
      );
      const loose = lacking.map((id) => runtime.measured(id)).filter(({ hasOwnDoors }) => !hasOwnDoors);
      const fresh = isLoading
        ? undefined
        : suggestTile((loose.length > 0 ? loose : measured).map(({ alone }) => alone.bounds));
      const guess = own && (!fresh || couldShare(own, fresh)) ? own : fresh;
      const isNew = guess && lacking.some((id) => !runtime.measured(id).footprint?.tiling.matches(guess));
      // Two downloads may lie in folders of one name, and each keeps its own grid.
      const sharing = ids.filter((_, at) => !own || (stored[at]?.size === own.size && stored[at]?.shape === own.shape));
      return {
        ids: sharing,
        lacking,
        tile,
        guess,
        isOffered: Boolean(isNew) && loose.length > 0,
        isStored: own !== undefined,
      };
    },
  );

  get tile(): Tile | undefined {
    return this.#survey().tile;
  }

  /** Offers the grid that the kit seems to have, for as long as some of it lacks that. */
  listSuggestion(panel: Panel): void {
    const offered = () =>
      this.#survey().isOffered && !whyNotMarkable(this.state.tool) ? this.#survey().guess : undefined;
    panel.note(() => {
      const tile = offered();
      return (
        tile && `This kit looks made for ${describe(tile)}. With that grid its pieces line up, and can be painted.`
      );
    });
    panel.actions({
      label: 'Use this grid',
      icon: icons.check,
      when: () => offered() !== undefined,
      run: () => this.#store(offered(), this.#survey().lacking),
    });
  }

  list(panel: Panel): void {
    const disabled = () => whyNotMarkable(this.state.tool);
    const field = <Value>(read: (tile: Tile) => Value, write: (value: Value) => Partial<Tile>): Binding<Value> => ({
      get: () => this.tile && read(this.tile),
      set: (value, tx) => this.#write(tx, { size: 1, ...this.tile, ...write(value) }),
      places: () =>
        this.#survey()
          .ids.slice(0, 1)
          .map((id) => placeOfMarkup(id, 'tile')),
    });
    const build = (section: Panel) => {
      section.number(
        field(
          (tile) => tile.size,
          (size) => ({ size }),
        ),
        { label: 'Tile size', hint: 'From side to side', min: 0.001, disabled },
      );
      section.choice(
        field(
          (tile) => tile.shape ?? 'square',
          (shape) => ({ shape }),
        ),
        {
          label: 'Tile shape',
          options: { Square: 'square', 'Hexagon, corner north': 'hex', 'Hexagon, side north': 'flatHex' } as const,
          disabled,
        },
      );
      section.number(
        field(
          (tile) => tile.height ?? 0,
          (height) => ({ height: height || undefined }),
        ),
        {
          ...{ label: 'Storey', min: 0, disabled },
          hint: 'A storey’s height, so that trim above it doesn’t block the next floor. With 0, a piece is as tall as it looks',
        },
      );
      section.note(() => !this.tile && 'This kit has no grid, so its pieces snap by their doors or their bounds.');
      section.actions(
        {
          label: 'Give it a grid',
          when: () => !this.tile,
          disabled,
          run: () => this.#store(this.#survey().guess ?? { size: 1 }),
        },
        {
          label: 'Remove grid',
          icon: icons.close,
          when: () => this.#survey().isStored,
          disabled,
          run: () => this.#store(undefined),
        },
      );
    };
    panel.section('Kit’s grid', build, { open: false, when: () => this.#survey().ids.length > 0 });
  }

  #store(tile: Tile | undefined, ids?: readonly string[]): void {
    this.state.tool.edit(tile ? 'Set grid' : 'Remove grid', (tx) => this.#write(tx, tile, ids));
  }

  #write(tx: Transaction, tile: Tile | undefined, ids: readonly string[] = this.#survey().ids): void {
    for (const id of ids) writeMarkup(this.state.tool, tx, id, { tile });
  }
}
