import { textAt, viewOf } from './bytes';

/** What a Draco mesh unpacks to. Its decoder goes by this, whatever the model's accessors say. */
export function readDracoHeader(bytes: Uint8Array): { points: number; faces: number } | undefined {
  // glTF allows only meshes, in version 2.2.
  if (textAt(bytes, 0, 8) !== 'DRACO\x02\x02\x01') return undefined;
  const view = viewOf(bytes);
  let at = 11;

  const takeNumber = (): number => {
    let value = 0;
    for (let scale = 1; scale < 2 ** 35; scale *= 128) {
      const byte = view.getUint8(at++);
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    throw new RangeError();
  };
  const skipName = (): void => {
    at += 1 + view.getUint8(at);
  };
  const skipMetadata = (): void => {
    for (let entries = takeNumber(); entries > 0; entries--) {
      skipName();
      const length = takeNumber();
      at += length;
    }
    // Nested metadata, which no glTF exporter writes.
    if (takeNumber() > 0) throw new RangeError();
  };

  try {
    const hasMetadata = view.getUint16(9, true) >= 0x8000;
    if (hasMetadata) {
      for (let attributes = takeNumber(); attributes > 0; attributes--) {
        takeNumber();
        skipMetadata();
      }
      skipMetadata();
    }
    const isSequential = view.getUint8(8) === 0;
    if (isSequential) return { faces: takeNumber(), points: takeNumber() };
    at++;
    return { points: takeNumber(), faces: takeNumber() };
  } catch {
    return undefined;
  }
}
