// Runs every *.bench.mjs beside this file against the built package, or those whose name holds an argument.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const wanted = process.argv.slice(2);
const files = readdirSync(new URL('.', import.meta.url))
  .filter((name) => name.endsWith('.bench.mjs'))
  .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const file of files) {
  console.log(`\n${file.replace('.bench.mjs', '')}`);
  await import(`./${file}`);
}
