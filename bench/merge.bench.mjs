import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMidplay } from 'midplay';
import { mergeFiles } from '../dist/integrations/cli/merge-driver.js';
import { manifest, root } from '../scripts/entries.mjs';
import { race, report } from './measure.mjs';

const folder = mkdtempSync(join(tmpdir(), 'midplay-'));
const idOf = (index) => ((index * 2654435761) % 2 ** 32).toString(36);

/** A level as the editor saves it. Each side edits every tenth prop, and adds a tenth as many of its own. */
async function levelOf(count, side, edit) {
  const props = {};
  for (let index = 0; index < count; index++) {
    const isEdited = side && index % 10 === 0;
    props[idOf(index)] = { prefab: 'tree', position: [index / 8, 0, index % 97], ...(isEdited && edit) };
    if (isEdited) props[idOf(index) + side] = { prefab: 'rock' };
  }
  const midplay = await createMidplay({
    game: 'bench',
    level: { format: 'midplay', game: 'bench', records: { props } },
  });
  return midplay.document.save();
}

/** The driver's whole job, run by `run`. */
async function mergeOf(count, run) {
  const [base, ours, theirs] = ['base', 'ours', 'theirs'].map((side) => join(folder, `${side}-${count}.json`));
  const ourText = await levelOf(count, '-ours', { position: [0, 1, 0] });
  writeFileSync(base, await levelOf(count));
  writeFileSync(theirs, await levelOf(count, '-theirs', { rotation: [0, 90, 0] }));
  return () => {
    writeFileSync(ours, ourText);
    run({ base, ours, theirs });
  };
}

const ways = {
  'as git runs it': (paths) =>
    execFileSync(process.execPath, [root + manifest.bin.midplay, 'merge', ...Object.values(paths)]),
  // Starting Node takes as long at any size, which flatters the ratio.
  'in a Node that is running': (paths) => assert(mergeFiles(paths, 'level.json', new Map())),
};
for (const [way, run] of Object.entries(ways)) {
  const cases = { small: await mergeOf(5000, run), large: await mergeOf(50_000, run) };
  const { small, large } = await race(cases, { rounds: 11, warmUp: 2 });
  report(`read, merge and write levels of 50,000 records, ${way}`, large, 'ms');
  report('the same, against 5,000 records', large / small, '×', { atMost: 12 });
}
rmSync(folder, { recursive: true });
