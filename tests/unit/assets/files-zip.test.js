import { randomBytes } from 'node:crypto';
import { unzipSync, Zip, ZipDeflate } from 'fflate';
import { expect, test } from 'vitest';
import { findFile } from '../../../src/assets/files/find-file';
import { isZip, openZip, writeZip } from '../../../src/assets/files/zip';
import { bytesOf, givenFiles, png, refusalOf, zipOf } from '../../support/asset-files.js';

const limits = { entries: 10, megabytes: 50 };

async function contentsOf(zip) {
  const files = openZip(zip, limits);
  return Object.fromEntries(
    await Promise.all(files.map(async (file) => [file.path, Buffer.from(await file.read()).toString()])),
  );
}

/** Changes each line of a zip's table of contents, which `change` gets from its start on. */
function withEntries(zip, change) {
  const bytes = Buffer.from(zip);
  for (let at = bytes.indexOf('PK\x01\x02'); at >= 0; at = bytes.indexOf('PK\x01\x02', at + 4))
    change(bytes.subarray(at));
  return bytes;
}

/** As macOS writes: sizes after the data, and UTF-8 with no flag to say so. */
function streamedZip(files) {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [path, text] of Object.entries(files)) {
    const file = new ZipDeflate(path.normalize('NFD'));
    zip.add(file);
    file.push(bytesOf(text), true);
  }
  zip.end();
  return withEntries(Buffer.concat(pieces), (entry) => entry.writeUInt16LE(8, 8));
}

const clean = { 'mod.json': '{}', 'assets/tür.glb': 'door' };

test('a zip from macOS reads like a clean one', async () => {
  const zip = streamedZip({
    'My Mod/': '',
    'My Mod/.DS_Store': 'junk',
    'My Mod/mod.json': '{}',
    'My Mod/assets/tür.glb': 'door',
    'My Mod/assets/._tür.glb': 'junk',
    '__MACOSX/My Mod/._mod.json': 'junk',
  });
  expect(await contentsOf(zip)).toEqual(clean);
});

test('a zip from Windows, with its backslashes and its code page, reads like a clean one', async () => {
  const zip = zipOf({
    'Mod\\Mod\\assets\\': '',
    '.\\Mod\\Mod\\mod.json': '{}',
    'MOD\\Mod\\assets\\t?r.glb': 'door',
    'Mod\\Thumbs.db': 'junk',
    'Desktop.ini': 'junk',
  });
  const oem = withEntries(zip, (entry) => {
    const name = entry.subarray(46, 46 + entry.readUInt16LE(28));
    if (name.includes('?')) name[name.indexOf('?')] = 0x81;
  });
  expect(await contentsOf(oem)).toEqual(clean);
});

test('Zip64, a comment and an empty zip are read', async () => {
  const long = (...values) => Buffer.from(BigUint64Array.from(values, BigInt).buffer);
  // fflate keeps the id 1 for itself, so the field gets it afterwards.
  const plain = zipOf({ 'a.txt': 'text' }, { level: 0, extra: { 2: long(4, 4, 0) } });
  const zip = withEntries(plain, (entry) => entry.fill(255, 20, 28).fill(255, 42, 46).writeUInt16LE(1, 51));
  const end = zip.length - 22;
  const start = zip.readUInt32LE(end + 16);
  const end64 = [bytesOf('PK\x06\x06'), long(44), Buffer.alloc(12), long(1, 1, end - start, start)];
  const locator = [bytesOf('PK\x06\x07\0\0\0\0'), long(end), bytesOf('\x01\0\0\0')];
  const last = [zip.subarray(end, -2).fill(255, 8), bytesOf('\x05\0hello')];
  expect(await contentsOf(Buffer.concat([zip.subarray(0, end), ...end64, ...locator, ...last]))).toEqual({
    'a.txt': 'text',
  });
  expect([isZip(zipOf({})), isZip(zip), isZip(png()), await contentsOf(zipOf({}))]).toEqual([true, true, false, {}]);
});

const many = (count) => zipOf(Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.png`, ''])));
const one = zipOf({ 'a.txt': 'some text, some text, some text' });

test.each(
  [
    [zipOf({ 'a/../../b.png': '' }), 'content: The zip has a file that lies outside it, "a/../../b.png"'],
    [zipOf({ '/etc/b.png': '' }), 'lies outside it'],
    [zipOf({ 'C:\\b.png': '' }), 'lies outside it'],
    [zipOf({ 'a.png': '', 'A.PNG': '' }), 'two files of one name, "a.png" and "A.PNG"'],
    [zipOf({ 'a/b.png': '', 'a\\b.png': '' }), 'two files of one name'],
    [withEntries(one, (entry) => entry.writeUInt16LE(1, 8)), 'has a password on "a.txt"'],
    [withEntries(one, (entry) => entry.writeUInt16LE(9, 10)), '"a.txt" packed with Deflate64'],
    [
      withEntries(one, (entry) => entry.writeUInt32LE(4e9, 24)),
      'size: The zip, unpacked, takes 4,000 MB, and may take 50 MB.',
    ],
    [withEntries(many(5), (entry) => entry.writeUInt32LE(200, 20)), 'lists more than it holds'],
    [many(11), 'size: The zip has 11 files, and may have 10.'],
    [many(500), 'size: The zip has 500 files, and may have 10.'],
    [one.subarray(0, -10), 'The zip is damaged: its end is missing'],
    [png(), 'The zip isn’t a zip file.'],
  ].map(([zip, message]) => [message, zip]),
)('listing refuses: %s', async (message, zip) => {
  expect(await refusalOf(() => openZip(zip, limits))).toContain(message);
});

test('an entry that lies about its size, or has a wrong bit, is refused when it is read', async () => {
  const bomb = withEntries(zipOf({ 'a.txt': new Uint8Array(10e6) }), (entry) => entry.writeUInt32LE(100, 24));
  const short = withEntries(one, (entry) => entry.writeUInt32LE(1000, 24));
  const flipped = Buffer.from(zipOf({ 'a.txt': 'text' }, { level: 0 }));
  flipped[flipped.indexOf('text')] ^= 1;
  // The stream ends at once, and all the rest is ballast.
  const ballast = new Uint8Array(40e6).fill(3, 0, 1);
  const padded = withEntries(zipOf({ 'a.txt': ballast }, { level: 0 }), (entry) => entry.writeUInt16LE(8, 10));
  for (const zip of [bomb, short, flipped, padded]) {
    const [file] = openZip(zip, limits, '"mod.zip"');
    expect(await refusalOf(file.read)).toContain('content: "mod.zip" is damaged: "a.txt" can’t be unpacked');
  }
});

test('other tasks run while a large entry is packed and unpacked', async () => {
  const bytes = Buffer.concat([randomBytes(1e6), Buffer.alloc(20e6)]);
  async function beside(work) {
    let hasRun = false;
    setImmediate(() => {
      hasRun = true;
    });
    const result = await work();
    expect(hasRun).toBe(true);
    return result;
  }
  const zip = await beside(() => writeZip(new Map([['big.glb', bytes]])));
  expect(bytes.equals(await beside(openZip(zip, limits)[0].read))).toBe(true);
});

test('a written zip is the same in any order, stores what is packed already, and opens elsewhere', async () => {
  const files = {
    'mod.json': bytesOf('{}'.repeat(500)),
    'assets/tür.png': png(),
    'empty.txt': bytesOf(''),
    7: bytesOf('7'),
  };
  const zip = await writeZip(new Map(Object.entries(files)));
  expect(await writeZip(new Map(Object.entries(files).reverse()))).toEqual(zip);
  expect(unzipSync(zip)).toEqual(files);
  expect([Buffer.from(zip).includes(Buffer.from(png())), zip.length < 1000]).toEqual([true, true]);
});

test('a file is found by its exact path first, and the list is gone through once', () => {
  const files = givenFiles({ 'Art/a.png': '1', 'art/a.png': '2', ['Tür.png'.normalize('NFD')]: '3' });
  const found = ['art/a.png', 'ART/A.PNG', 'tür.png', 'a.png'].map((path) => files.indexOf(findFile(files, path)));
  expect(found).toEqual([1, 0, 2, -1]);

  let looks = 0;
  const counted = Array.from({ length: 2000 }, (_, index) => ({
    get path() {
      looks++;
      return `${index}.png`;
    },
  }));
  expect(counted.every((file, index) => findFile(counted, `${index}.PNG`) === file)).toBe(true);
  expect(looks).toBeLessThan(10_000);
});
