import { expect, test } from 'vitest';
import { checkFile } from '../../../src/assets/files/check-file';
import { addWeights, assertWithin, fileLimits, noWeight } from '../../../src/assets/files/limits';
import {
  boxGlb,
  bytesOf,
  jpegHeader,
  ktx2Header,
  png,
  refusalOf,
  webpHeader,
  zipOf,
} from '../../support/asset-files.js';

const latin = (text, length = text.length) => bytesOf(Buffer.from(text.padEnd(length, '\0'), 'latin1'));

function pngClaiming(width, height) {
  const bytes = Buffer.from(png());
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test.each([
  ['model', 'glb', boxGlb()],
  ['image', 'png', png()],
  ['image', 'jpg', jpegHeader(2, 2)],
  ['image', 'webp', webpHeader(2, 2)],
  ['font', 'ttf', latin('\0\x01\0\0\0\x01', 64)],
  ['font', 'otf', latin('OTTO\0\x01', 64)],
  ['font', 'woff', latin('wOFF', 64)],
  ['font', 'woff2', latin('wOF2', 64)],
  ['sound', 'mp3', latin('\xff\xfb\x90\0')],
  ['sound', 'mp3', latin('ID3\x03\0\0\0\0\0\x02ab\0\0\xff\xfb\x90\0')],
  ['sound', 'ogg', latin('OggS\0\x02')],
  ['sound', 'wav', latin('RIFF\0\0\0\0WAVEfmt ')],
  ['sound', 'm4a', latin('\0\0\0\x20ftypM4A ')],
  ['sound', 'flac', latin('fLaC')],
])('a %s is known as %s by its content, and keeps its very bytes', async (type, extension, bytes) => {
  const file = await checkFile(bytes, 'misnamed.svg');
  expect(file).toMatchObject({ type, extension, weight: { bytes: bytes.length } });
  expect(file.bytes).toBe(bytes);
});

test.each([
  ['a PNG', png(3, 5)],
  ['a JPEG', jpegHeader(3, 5)],
  ['a photo that was taken upright', jpegHeader(5, 3, 6)],
  ['a lossless WebP', webpHeader(3, 5)],
  ['a lossy WebP', latin('RIFF\x16\0\0\0WEBPVP8 \x0a\0\0\0\0\0\0\x9d\x01\x2a\x03\0\x05\0')],
  ['an extended WebP', latin('RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\x10\0\0\0\x02\0\0\x04\0\0')],
])('%s is measured as it is shown', async (_, bytes) => {
  expect(await checkFile(bytes, 'a')).toMatchObject({ size: [3, 5], weight: { pixels: 15 } });
});

test.each([
  ['is an SVG', '\uFEFF<?xml version="1.0"?>\n<!-- Inkscape -->\n<svg xmlns="http://www.w3.org/2000/svg"/>'],
  ['is an SVG', Buffer.from('\uFEFF<svg/>', 'utf16le')],
  ['is an HTML page', '\n<!DOCTYPE html><html><svg></svg>'],
  ['is an HTML page', '<script>alert(1)</script>'],
  ['is an FBX model. Export it as glTF 2.0', 'Kaydara FBX Binary  \0'],
  ['is an OBJ model', '# Blender\no Cube\nv 1.0 -1.0 1.0\n'],
  ['is a Blender file', 'BLENDER-v402'],
  ['is a GIF. Save it as a PNG', 'GIF89a'],
  ['is a Photoshop file', '8BPS\0\x01'],
  ['is an AVIF image', '\0\0\0\x1cftypavif'],
  ['is a KTX texture', ktx2Header(4, 4)],
  ['is a zip', zipOf({ a: '' })],
  ['is glTF 1', '{ "asset": { "version": "1.0" } }'],
  ['is glTF 1', latin('glTF\x01', 24)],
  ['is JSON, but no glTF', '{ "frames": {} }'],
  ['is a Git LFS pointer', 'version https://git-lfs.github.com/spec/v1\noid sha256:00'],
  ['is empty', ''],
  ['is saved as UTF-16', Buffer.from('\uFEFF{}', 'utf16le')],
  ['is damaged: it is cut short', png().subarray(0, -12)],
  ['is damaged: it is cut short', boxGlb().subarray(0, -1)],
  ['is damaged: it doesn’t say how large', pngClaiming(0, 4)],
  ['isn’t a glTF model', 'true story'],
])('a file that %s says so', async (words, content) => {
  expect(await refusalOf(() => checkFile(bytesOf(content), 'art.png'))).toContain(`content: "art.png" ${words}`);
});

test.each([
  ['is 20,000 × 1 pixels, and no side may be over 16,384.', pngClaiming(20_000, 1)],
  ['has 81,000,000 pixels, and may have 67,108,864.', jpegHeader(9000, 9000)],
  ['takes 100.1 MB, and may take 100 MB.', new Uint8Array(fileLimits.bytes + 1)],
  ['takes 2,147.5 MB, and may take 100 MB.', latin(`wOF2${'\0'.repeat(12)}\x80`, 64)],
])('by its header, a file %s', async (words, bytes) => {
  expect(await refusalOf(() => checkFile(bytes, 'art'))).toBe(`size: "art" ${words}`);
});

test('weights add up, and a limit may be reached but not passed', async () => {
  const half = { ...noWeight, vertices: 1_500_000 };
  const check = (vertices) =>
    refusalOf(() => assertWithin(addWeights(half, half), { ...fileLimits, vertices }, 'The mod'));
  expect(await check(3e6)).toBe('no refusal');
  expect(await check(2e6)).toBe('size: The mod has 3,000,000 vertices, and may have 2,000,000.');
});
