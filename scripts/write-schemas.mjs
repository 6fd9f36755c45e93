// Writes schemas/: the JSON Schemas of levels and mods with the built-in kinds, as the built command prints them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { manifest, root } from './entries.mjs';

mkdirSync(`${root}schemas`, { recursive: true });
for (const name of ['level', 'mod']) {
  const schema = execFileSync(process.execPath, [root + manifest.bin.midplay, 'schema', name]);
  writeFileSync(`${root}schemas/${name}.json`, schema);
}
