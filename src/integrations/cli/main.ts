#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { messageOf } from '../../plumbing/errors';
import { checkFiles } from './check';
import { loadKinds } from './kinds';
import { mergeFiles, mergeLines } from './merge-driver';

const usage = `Usage:
  midplay merge BASE OURS THEIRS [NAME]  Merge a level or mod into OURS, as a git merge driver.
  midplay check FILE...                  Name each fault of these levels and mods.
  midplay schema level|mod               Print a JSON Schema.

  --kinds MODULE  A module that exports the game's own kinds. It may be given more than once.

Exits with 1 for a conflict or a fault, and with 2 if it couldn't run.`;

/** Resolves to whether all is well. */
async function run(): Promise<boolean> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { kinds: { type: 'string', multiple: true }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(usage);
    return true;
  }
  const [command, ...operands] = positionals;
  const [base, ours, theirs, name = ours] = operands;
  if (command === 'merge' && operands.length <= 4 && base && ours && theirs && name) {
    // Git would show a file that was left as ours with no markers, and their changes would go unnoticed.
    return loadKinds(values.kinds ?? [])
      .then((kinds) => mergeFiles({ base, ours, theirs }, name, kinds))
      .catch((error) => mergeLines({ base, ours, theirs }, name, [messageOf(error)]));
  }

  const kinds = await loadKinds(values.kinds ?? []);
  if (command === 'check' && operands.length > 0) return checkFiles(operands, kinds);
  if (command === 'schema' && /^(level|mod)$/.test(operands.join(' '))) {
    // Git starts the driver for each file, so it loads no more than it needs.
    const { levelSchema, modSchema } = await import('./file-schemas');
    console.log(JSON.stringify(operands[0] === 'mod' ? modSchema(kinds) : levelSchema(kinds), null, 2));
    return true;
  }
  throw new Error(usage);
}

try {
  process.exitCode = (await run()) ? 0 : 1;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 2;
}
