import type { FeatureContext } from 'midplay';
import { Container, type Renderer } from 'pixi.js';
import type { SpritePrefab } from './model';
import { createPrefabs, type SpritePrefabs } from './prefabs';

export interface SpritesOptions {
  /** Where they go: the game's world, say. Points and lengths in play are in this container's pixels. */
  readonly stage: Container;
  /** By id. The game's textures are never changed or destroyed. */
  readonly prefabs?: Readonly<Record<string, SpritePrefab>>;
  /** How many pixels a record's unit is: 64 by default. */
  readonly pixelsPerUnit?: number;
  /** Lets the editor's palettes picture the prefabs that are functions. */
  readonly renderer?: Renderer;
}

/** What one feature has on a PixiJS stage. It goes when the feature ends. */
export interface Sprites {
  /** It shares the space of `stage`, and draws its children by `zIndex` and then by label. */
  readonly root: Container;
  readonly prefabs: SpritePrefabs;
  readonly pixelsPerUnit: number;
  readonly renderer: Renderer | undefined;
}

/** PixiJS's own sort leaves equals in the order in which they came, which would show the order of the edits. */
class SortedLayer extends Container {
  override sortChildren = (): void => {
    if (!this.sortDirty) return;
    this.sortDirty = false;
    this.children.sort((a, b) => a.zIndex - b.zIndex || Number(a.label > b.label) - Number(a.label < b.label));
  };
}

/** Adds a layer to the game's stage, labelled `midplay:` and then `name`. Throws for options that make no sense. */
export function useSprites(context: FeatureContext, name: string, options: SpritesOptions): Sprites {
  const { stage, prefabs: given = {}, pixelsPerUnit = 64, renderer } = options ?? {};
  if (!(stage instanceof Container))
    throw new TypeError(
      `\`${name}\` needs \`stage\`, a Container to draw in, from the same copy of PixiJS that Midplay imports.`,
    );
  if (!(pixelsPerUnit > 0 && Number.isFinite(pixelsPerUnit)))
    throw new RangeError(`\`pixelsPerUnit\` is ${pixelsPerUnit}; use a number above 0.`);
  const prefabs = createPrefabs(context, pixelsPerUnit / 2);
  for (const [id, prefab] of Object.entries(given)) prefabs.register(id, prefab);
  const root = stage.addChild(new SortedLayer({ label: `midplay:${name}`, sortableChildren: true }));
  context.onDispose(() => root.destroy());
  return { root, prefabs, pixelsPerUnit, renderer };
}
