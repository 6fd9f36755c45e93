// Holds the source, the demo and the examples to the rules on what may import what.
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { commandSource, entries, root } from './entries.mjs';
import { findImportFaults } from './import-rules.mjs';

const patterns = ['{src,demo-game,examples}/**/*.{ts,tsx}', 'src/*', '!**/{assembly,node_modules,dist}/**'];
const files = globSync(patterns, { cwd: root, expandDirectories: false }).sort();
const sources = new Map(files.map((file) => [file, readFileSync(root + file, 'utf8')]));

const faults = findImportFaults({ sources, entries, commandSource });
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
