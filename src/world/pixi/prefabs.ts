import { createEmitter, type FeatureContext, type Kind, messageOf } from 'midplay';
import { useMedia } from 'midplay/media';
import { ImageSource, Texture } from 'pixi.js';
import { blankOf, modelOfFunction, modelOfTexture, placeholderOf, type SpriteModel, type SpritePrefab } from './model';

/** The game's prefabs by id, and after them the level's imported pictures, by id or else by name. */
export interface SpritePrefabs {
  readonly ids: readonly string[];
  /** Goes up whenever an id names something else. */
  readonly version: number;
  /** What shows in place of one that is missing. */
  readonly placeholder: SpriteModel;
  /** Asking is what has a picture loaded. It is blank until then. */
  get(id: string): SpriteModel | undefined;
  nameOf(id: string): string;
  /** A sentence, for an id that `get` gives nothing for. */
  whyMissing(id: string): string;
  /** The records that decide what an id shows, for a claim on the budget. */
  restsOn(id: string): readonly { readonly kind: Kind; readonly id: string }[];
  /** Adds or replaces one. */
  register(id: string, prefab: SpritePrefab): void;
  /** Hears the ids that now name something else. Replace their copies by the end of the next update. */
  onChange(listener: (ids: ReadonlySet<string>) => void): () => void;
}

/** `side` is that of the placeholder, in pixels. */
export function createPrefabs(context: FeatureContext, side: number): SpritePrefabs {
  const events = createEmitter<{ change: ReadonlySet<string> }>();
  const given = new Map<string, SpritePrefab>();
  /** A function that has failed leaves why. */
  const measured = new Map<string, SpriteModel | string>();
  const imported = new Map<string, SpriteModel>();
  /** The picture that each name which was asked for stands for, or else that name itself. */
  const aliases = new Map<string, string>();
  const placeholder = placeholderOf(side);
  const blank = blankOf(placeholder);
  /** Replaced pictures, which copies may show until an update after the one that replaced them. */
  let retired: SpriteModel[] = [];
  let unused: SpriteModel[] = [];
  let version = 0;

  function announce(ids: ReadonlySet<string>): void {
    version++;
    events.emit('change', ids);
    context.requestFrame();
  }
  const media = useMedia(context, (ids) => {
    for (const id of ids) {
      retired.push(...[imported.get(id) ?? []].flat());
      imported.delete(id);
    }
    const names = [...aliases.keys()];
    aliases.clear();
    announce(new Set([...ids, ...names]));
  });
  context.onUpdate(() => {
    if (retired.length + unused.length === 0) return;
    for (const { texture } of unused) texture?.destroy(true);
    unused = retired;
    retired = [];
  });
  context.onDispose(() => {
    for (const { texture } of [...unused, ...retired, ...imported.values()]) texture?.destroy(true);
  });

  /** A function may fail long after it was measured. It is then missing from there on. */
  function guarded(id: string, model: SpriteModel): SpriteModel {
    function make() {
      try {
        return model.make();
      } catch (error) {
        if (typeof measured.get(id) === 'object') queueMicrotask(() => announce(new Set([id])));
        measured.set(id, messageOf(error));
        return placeholder.make();
      }
    }
    return { ...model, make };
  }

  function measure(id: string, prefab: SpritePrefab): SpriteModel | string {
    try {
      return typeof prefab === 'function' ? guarded(id, modelOfFunction(prefab)) : modelOfTexture(prefab);
    } catch (error) {
      return messageOf(error);
    }
  }

  /** An asset's id has a random part, so the game's code may name a picture instead. */
  function assetOf(id: string): string {
    const { source } = media;
    if (source?.nameOf(id) !== undefined) return id;
    const asset = aliases.get(id) ?? source?.ids('image').find((other) => source.nameOf(other) === id) ?? id;
    aliases.set(id, asset);
    return asset;
  }

  function pictureOf(id: string): SpriteModel | undefined {
    const resource = media.source?.find('image', id)?.canvas;
    if (!resource) return media.source?.isLoading(id) ? blank : undefined;
    const create = () => new Texture({ source: new ImageSource({ resource, autoGenerateMipmaps: true }) });
    const model = imported.get(id) ?? modelOfTexture(create());
    imported.set(id, model);
    return model;
  }

  const nameOf = (id: string) => (given.has(id) ? id : (media.source?.nameOf(id) ?? id));
  return {
    placeholder,
    nameOf,
    get ids() {
      return [...new Set([...given.keys(), ...(media.source?.ids('image') ?? [])])];
    },
    get version() {
      return version;
    },
    get(id) {
      const prefab = given.get(id);
      if (!prefab) return pictureOf(assetOf(id));
      const model = measured.get(id) ?? measure(id, prefab);
      measured.set(id, model);
      return typeof model === 'string' ? undefined : model;
    },
    whyMissing(id) {
      const fault = measured.get(id);
      return typeof fault === 'string'
        ? `The game failed to make the prefab "${id}": ${fault}`
        : `There is no prefab or picture "${nameOf(id)}", so a placeholder shows.`;
    },
    restsOn: (id) =>
      given.has(id)
        ? []
        : context.document.kinds.filter(({ name }) => name === 'assets').map((kind) => ({ kind, id: assetOf(id) })),
    register(id, prefab) {
      if (typeof prefab !== 'function' && !(prefab instanceof Texture))
        throw new TypeError(
          `Prefab "${id}" isn’t a Texture or a function. For a Container, pass a function that makes one.`,
        );
      given.set(id, prefab);
      measured.delete(id);
      announce(new Set([id]));
    },
    onChange: (listener) => events.on('change', listener),
  };
}
