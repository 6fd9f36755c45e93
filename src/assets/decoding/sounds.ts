import { MidplayError } from '../../document/problem';
import type { Bytes } from '../files/types';
import type { Decoder } from './types';

/** Decoded, that is 115 MB in stereo. */
const maxMinutes = 5;
const sampleRate = 48_000;

/** A small file can hold hours of silence, and the browser tells that from its headers. NaN if it can't. */
async function secondsOf(bytes: Bytes): Promise<number> {
  const address = URL.createObjectURL(new Blob([bytes]));
  const audio = Object.assign(new Audio(), { preload: 'metadata', src: address });
  await new Promise((done) => Object.assign(audio, { onloadedmetadata: done, onerror: done }));
  const { duration } = audio;
  audio.removeAttribute('src');
  audio.load();
  URL.revokeObjectURL(address);
  return duration;
}

export const decodeSound: Decoder = async ({ bytes }, name) => {
  if (!('OfflineAudioContext' in globalThis)) return { make: () => ({ decoded: {} }) };
  const refuse = () => {
    throw new MidplayError({ code: 'content', message: `${name} is damaged, or this browser can’t play its format.` });
  };
  const seconds = (await secondsOf(bytes)) || refuse();
  if (seconds > maxMinutes * 60) {
    throw new MidplayError({ code: 'size', message: `${name} is too long: a sound may last ${maxMinutes} minutes.` });
  }
  // It takes the buffer that it is given.
  const sound = await new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(bytes.slice().buffer).catch(refuse);
  return { seconds: sound.duration, make: () => ({ decoded: { sound } }) };
};
