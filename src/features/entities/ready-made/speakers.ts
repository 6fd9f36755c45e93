import { type AudioListener, PositionalAudio, Vector3 } from 'three';
import type { Entity } from '../api';

/** How many sounds are heard at once. Each takes the audio thread's time, so a mod can't have thousands. */
const mostVoices = 24;
/** Seconds between choices of the nearest, while more than that want to play. */
const choiceInterval = 0.25;

export interface SoundValues {
  readonly sound: string;
  readonly imported: string | undefined;
  readonly volume: number;
  readonly range: number;
  readonly loop: boolean;
  readonly playing: boolean;
}

/** One entity's sound. It has audio nodes only while it is among those heard. */
export class Speaker {
  #audio: PositionalAudio | undefined;
  #values: SoundValues;

  constructor(
    readonly entity: Entity<SoundValues>,
    private readonly speakers: Speakers,
    private readonly bufferOf: (values: SoundValues) => AudioBuffer | undefined,
  ) {
    this.#values = entity.fields;
    if (entity.fields.playing) this.play();
  }

  /** From the start, in the next frame. */
  play(): void {
    this.release();
    this.speakers.add(this);
  }

  stop(): void {
    this.release();
    this.speakers.delete(this);
  }

  update(): void {
    const before = this.#values;
    this.#values = this.entity.fields;
    const { sound, imported, playing } = this.#values;
    if (playing !== before.playing) this[playing ? 'play' : 'stop']();
    else if ((sound !== before.sound || imported !== before.imported) && (playing || this.#audio)) this.play();
    else if (this.#audio) this.#tune(this.#audio);
  }

  /** Starts it, or goes on from where it was paused. */
  sound(): void {
    const buffer = this.bufferOf(this.#values);
    // An asset's file may have been replaced.
    if (this.#audio && this.#audio.buffer !== buffer) this.release();
    if (!buffer || this.#audio?.isPlaying) return;
    const audio = this.#audio ?? this.#createAudio(buffer);
    this.#audio = audio;
    audio.play();
    audio.updateMatrixWorld(true);
  }

  pause(): void {
    this.#audio?.pause();
  }

  /** Silences it and frees its nodes. A loop starts again when it is next heard, and any other is over. */
  drop(): void {
    if (this.#values.loop) this.release();
    else this.#end();
  }

  release(): void {
    const audio = this.#audio;
    this.#audio = undefined;
    if (!audio) return;
    if (audio.isPlaying) audio.stop();
    audio.gain.disconnect();
    audio.removeFromParent();
  }

  #end(): void {
    this.stop();
    this.entity.emit('ended');
  }

  #createAudio(buffer: AudioBuffer): PositionalAudio {
    const audio = new PositionalAudio(this.speakers.listener).setBuffer(buffer).setDistanceModel('linear');
    audio.onEnded = () => {
      if (audio === this.#audio) this.#end();
    };
    // Its volume would otherwise glide there from 1.
    audio.gain.gain.value = this.#values.volume;
    this.#tune(audio);
    this.entity.object.add(audio);
    return audio;
  }

  #tune(audio: PositionalAudio): void {
    const { volume, range, loop } = this.#values;
    audio.setRefDistance(range / 10).setMaxDistance(range);
    audio.setLoop(loop);
    audio.setVolume(volume);
  }
}

/** The sounds of one type that want to play. It has the nearest heard, and none while the game is paused. */
export class Speakers {
  readonly #wanting = new Set<Speaker>();
  #heard = new Set<Speaker>();
  #isStale = false;
  #sinceChoice = 0;

  constructor(readonly listener: AudioListener) {}

  add(speaker: Speaker): void {
    this.#wanting.add(speaker);
    this.#isStale = true;
  }

  delete(speaker: Speaker): void {
    this.#heard.delete(speaker);
    if (this.#wanting.delete(speaker)) this.#isStale = true;
  }

  tick(seconds: number): void {
    const isPaused = seconds === 0;
    this.#sinceChoice += seconds;
    const isCrowded = this.#wanting.size > mostVoices;
    if (!isPaused && (this.#isStale || (isCrowded && this.#sinceChoice >= choiceInterval))) this.#choose();
    for (const speaker of this.#heard) {
      if (isPaused || !speaker.entity.isEnabled) speaker.pause();
      else speaker.sound();
    }
  }

  #choose(): void {
    this.#isStale = false;
    this.#sinceChoice = 0;
    const ear = this.listener.getWorldPosition(new Vector3());
    const place = new Vector3();
    const ranked = [...this.#wanting]
      .map((speaker) => {
        const { object, fields } = speaker.entity;
        return { speaker, faintness: place.setFromMatrixPosition(object.matrixWorld).distanceTo(ear) / fields.range };
      })
      .sort((a, b) => a.faintness - b.faintness)
      .map(({ speaker }) => speaker);
    this.#heard = new Set(ranked.slice(0, mostVoices));
    for (const speaker of ranked.slice(mostVoices)) speaker.drop();
  }
}
