const crcTable = /* @__PURE__ */ Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function chunk(type: string, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  let crc = -1;
  for (const byte of bytes.subarray(4, -4)) crc = (crcTable[(crc ^ byte) & 255] ?? 0) ^ (crc >>> 8);
  view.setInt32(data.length + 8, ~crc);
  return bytes;
}

/** A 16-bit grey PNG, which a canvas can't write. `black` and `white` are the values at the ends of its range. */
export async function encodeHeights(values: Float32Array, width: number, black: number, white: number): Promise<Blob> {
  const height = values.length / width;
  const rows = new DataView(new ArrayBuffer(height * (1 + 2 * width)));
  const scale = 65535 / (white - black || 1);
  // Each row starts with a filter byte, left at 0 for none.
  for (let index = 0; index < values.length; index++) {
    const level = Math.min(Math.max(Math.round(((values[index] ?? 0) - black) * scale), 0), 65535);
    rows.setUint16(2 * index + Math.floor(index / width) + 1, level);
  }
  const packed = await new Response(
    new Blob([rows]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();

  const header = new DataView(new ArrayBuffer(13));
  header.setUint32(0, width);
  header.setUint32(4, height);
  header.setUint8(8, 16);
  return new Blob([
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a),
    chunk('IHDR', new Uint8Array(header.buffer)),
    chunk('IDAT', new Uint8Array(packed)),
    chunk('IEND', new Uint8Array()),
  ]);
}
