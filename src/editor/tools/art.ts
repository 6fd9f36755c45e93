import type { Vec3 } from '../../document/schema';
import type { Document } from '../../document/types';
import type { AssetType } from '../../media/media';
import type { ToolContext } from './tool';

/** A model, a picture, a font or a sound: one of the level's assets, or one that the game lends. */
export interface Art {
  readonly type: AssetType;
  readonly id: string;
  readonly name: string;
}

/** Shows the art of one type that a tool's feature can use. */
export interface ArtSupplier {
  readonly type: AssetType;
  /** Those that aren't assets. */
  list(): readonly Pick<Art, 'id' | 'name'>[];
  /** Something else whenever `picture` or `measure` would give something else. */
  versionOf(id: string): unknown;
  picture(id: string): HTMLElement;
  /** In world units, or for a picture in pixels. */
  measure(id: string): { readonly size: Vec3 | readonly [number, number]; readonly triangles?: number } | undefined;
}

/** What letting go of some art would do. */
export interface ArtDrop {
  /** "Line “Road” with it". */
  readonly label: string;
  /** Without it, `label` says why nothing would happen. */
  drop?(): void;
}

export interface ArtTarget {
  /** Of those that answer, the frontmost takes it: 0 is the world, 1 what is drawn over that, and 2 the screen. */
  readonly depth: 0 | 1 | 2;
  at(art: Art, event: MouseEvent): ArtDrop | undefined;
  /** Hears of the art that has just been imported from files. */
  arrived?(art: readonly Art[]): void;
}

/** Where the drawer of assets meets the tools that can use what is in it. All that a tool adds ends with the tool. */
export interface ArtExchange {
  readonly suppliers: readonly ArtSupplier[];
  /** What is being dragged now. */
  carried: Art | undefined;
  supply(supplier: ArtSupplier): void;
  accept(target: ArtTarget): void;
  /** Tells the targets of the art that has just been imported from files. */
  announce(art: readonly Art[]): void;
  /** What would come of letting go at an event's position. */
  dropAt(art: Art, event: MouseEvent): ArtDrop | undefined;
}

interface Shared {
  readonly suppliers: ArtSupplier[];
  readonly targets: ArtTarget[];
  carried?: Art;
}

const exchanges = new WeakMap<Document, Shared>();

export function useArt(tool: ToolContext): ArtExchange {
  const shared: Shared = exchanges.get(tool.document) ?? { suppliers: [], targets: [] };
  const { suppliers, targets } = shared;
  exchanges.set(tool.document, shared);

  function keep<Item>(list: Item[], item: Item): void {
    list.push(item);
    tool.onDispose(() => list.splice(list.indexOf(item), 1));
  }

  return {
    suppliers,
    get carried() {
      return shared.carried;
    },
    set carried(art) {
      shared.carried = art;
    },
    supply: (supplier) => keep(suppliers, supplier),
    accept: (target) => keep(targets, target),
    announce(art) {
      for (const target of targets) target.arrived?.(art);
    },
    dropAt(art, event) {
      for (const target of targets.toSorted((a, b) => b.depth - a.depth)) {
        const found = target.at(art, event);
        if (found) return found;
      }
      return undefined;
    },
  };
}
