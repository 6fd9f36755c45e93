import type { AudioListener } from 'three';
import type { Entity, EntityType } from '../api';
import { type SoundValues, Speaker, Speakers } from './speakers';

export interface SoundOptions {
  /** The game's own, which it keeps on its camera. */
  readonly listener: AudioListener;
  /** What a designer can choose from, by name. */
  readonly buffers?: Readonly<Record<string, AudioBuffer>>;
  /** What `use(assets())` returned, so that a designer can choose an imported sound too. */
  readonly library?: { find(type: 'sound', id: string): AudioBuffer | undefined };
}

/** The fields of a ready-made sound. */
export interface SoundFields {
  readonly sound: { readonly default: string; readonly options: readonly string[] };
  readonly imported: { readonly asset: 'sound'; readonly hint: string };
  readonly volume: { readonly default: number; readonly min: number; readonly max: number };
  readonly range: { readonly default: number; readonly radius: true; readonly min: number; readonly hint: string };
  readonly loop: { readonly default: boolean };
  readonly playing: { readonly default: boolean; readonly label: string };
}

/**
 * A type for sounds that come from a place, and are silent while the game is paused. Its actions are `play` and `stop`,
 * and its event is `ended`. The first of `buffers` is the default, so keep it first once levels use it.
 */
export function positionalSound({ listener, buffers, library }: SoundOptions): EntityType<SoundFields> {
  const names = Object.keys(buffers ?? {});
  if (!listener?.context || (names.length === 0 && !library)) {
    throw new TypeError(
      '`positionalSound` needs an AudioListener as `listener`, and at least one of `buffers` or a `library`.',
    );
  }
  const [first = 'None'] = names;
  const bufferOf = ({ sound, imported }: SoundValues) =>
    imported ? library?.find('sound', imported) : buffers?.[sound];
  const speakers = new Speakers(listener);
  const ofEntity = new WeakMap<Entity<SoundValues>, Speaker>();
  return {
    label: 'Sound',
    color: '#7ee0c3',
    icon: 'M2 6v4h2.5L8 13V3L4.5 6zM10.5 6a3 3 0 0 1 0 4M12.3 4a5.7 5.7 0 0 1 0 8',
    fields: {
      sound: { default: first, options: names.length > 0 ? names : [first] },
      imported: { asset: 'sound', hint: 'One of the assets, to play in place of that' },
      volume: { default: 1, min: 0, max: 1 },
      range: { default: 15, radius: true, min: 0.1, hint: 'How far off it fades to nothing' },
      loop: { default: true },
      playing: { default: true, label: 'Starts playing' },
    },
    events: ['ended'],
    actions: {
      play: (entity) => ofEntity.get(entity)?.play(),
      stop: (entity) => ofEntity.get(entity)?.stop(),
    },
    spawn(entity) {
      const speaker = new Speaker(entity, speakers, bufferOf);
      ofEntity.set(entity, speaker);
      return { update: () => speaker.update(), dispose: () => speaker.stop() };
    },
    tick: (seconds) => speakers.tick(seconds),
  };
}
