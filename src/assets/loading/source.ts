import type { AssetSource, AssetType, Decoded } from '../../media/media';
import type { Catalogue } from '../catalogue';
import type { Decoding } from '../decoding/types';
import { nameOf } from '../kind';
import type { Loader } from './loader';

export interface SourceNeeds {
  readonly catalogue: Catalogue;
  readonly loader: Loader;
  readonly standIn: Decoding['standIn'];
}

/** The assets as other features get them. */
export function createSource({ catalogue, loader, standIn }: SourceNeeds): AssetSource {
  const waiting = (): Partial<Decoded> => ({ model: standIn?.get() });
  loader.onIdle = () => standIn?.free();

  function peek<Type extends AssetType>(type: Type, id: string): Decoded[Type] | undefined {
    if (catalogue.get(id)?.type !== type) return undefined;
    const shown = loader.shown(id);
    return (shown ? shown.made?.decoded : waiting())?.[type];
  }

  return {
    peek,
    ids: (type) => catalogue.ofType(type),
    isLoading: (id) => loader.isLoading(id),
    nameOf(id) {
      const asset = catalogue.get(id);
      return asset && nameOf(asset);
    },
    find(type, id) {
      if (catalogue.get(id)?.type === type) loader.want(id);
      return peek(type, id);
    },
    async ready() {
      // An edit reaches the watchers only in the next update.
      loader.follow(loader.ids);
      for (const id of catalogue.used()) loader.want(id);
      await loader.settled();
    },
  };
}
