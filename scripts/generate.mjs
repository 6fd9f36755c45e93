// Builds the noise feature's WebAssembly and its worker into modules that hold them as strings.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { root } from './entries.mjs';

const folder = `${root}src/features/noise/`;

async function buildWasm() {
  const { default: asc } = await import('assemblyscript/asc');
  const flags = '--runtime stub --enable simd -O3 --noAssert --use abort= --outFile kernel.wasm'.split(' ');
  let binary;
  const { error, stderr } = await asc.main(['assembly/index.ts', '--baseDir', folder, ...flags], {
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return Buffer.from(binary).toString('base64');
}

async function buildWorker() {
  const { build } = await import('esbuild');
  const options = { entryPoints: [`${folder}worker.ts`], bundle: true, minify: true, target: 'es2022', write: false };
  return (await build(options)).outputFiles[0].text;
}

/** Writes one module, unless its first line shows that it was made from these very sources. */
async function generate(file, name, sources, build) {
  const hash = createHash('sha256').update(readFileSync(fileURLToPath(import.meta.url)));
  for (const source of globSync([...sources, '!*.generated.ts'], { cwd: folder }).sort()) {
    hash.update(readFileSync(folder + source));
  }
  const stamp = `// Made by scripts/generate.mjs from sources ${hash.digest('hex').slice(0, 16)}.\n`;
  if (existsSync(folder + file) && readFileSync(folder + file, 'utf8').startsWith(stamp)) return;
  writeFileSync(folder + file, `${stamp}export const ${name}: string = ${JSON.stringify(await build())};\n`);
}

await generate('kernel.generated.ts', 'wasm', ['assembly/*.ts', 'op.ts'], buildWasm);
await generate('worker.generated.ts', 'workerSource', ['*.ts'], buildWorker);
