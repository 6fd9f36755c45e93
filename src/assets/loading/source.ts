import type { AssetSource, AssetType, Decoded } from '../../media/media';
import type { Catalogue } from '../catalogue';
import type { Decoding } from '../decoding/types';
import { nameOf } from '../kind';
import type { Loader } from './loader';

export interface SourceNeeds extends Pick<Decoding, 'standIn' | 'lent'> {
  readonly catalogue: Catalogue;
  readonly loader: Loader;
}

/** The assets as other features get them. */
export function createSource({ catalogue, loader, standIn, lent }: SourceNeeds): AssetSource {
  const waiting = (): Partial<Decoded> => ({ model: standIn?.get() });
  loader.onIdle = () => standIn?.free();

  function peek<Type extends AssetType>(type: Type, id: string): Decoded[Type] | undefined {
    const ofGame: Partial<Decoded> = { image: lent?.get(id) };
    if (catalogue.get(id)?.type !== type) return ofGame[type];
    const shown = loader.shown(id);
    return (shown ? shown.made?.decoded : waiting())?.[type];
  }

  return {
    peek,
    ids: (type) => (type === 'image' && lent ? [...catalogue.ofType(type), ...lent.keys()] : catalogue.ofType(type)),
    fileOf: (id) => loader.shown(id)?.made?.file,
    isLoading: (id) => loader.isLoading(id),
    nameOf(id) {
      const asset = catalogue.get(id);
      return asset ? nameOf(asset) : lent?.has(id) ? id : undefined;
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
