// Builds the noise feature's WebAssembly and the features' workers into modules that hold them as strings, and the
// planets' GLSL into nodes.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { root } from './entries.mjs';
import { shadingAsNodes } from './shading-nodes.mjs';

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

async function buildWorker(entry) {
  const options = { entryPoints: [entry], bundle: true, minify: true, target: 'es2022', write: false };
  return (await build(options)).outputFiles[0].text;
}

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');
const exporting = (name, text) => `export const ${name}: string = ${JSON.stringify(text)};\n`;

/** AssemblyScript takes seconds, so the module's first line says which sources it was made from. */
async function generateKernel() {
  const hash = createHash('sha256').update(readFileSync(`${root}scripts/generate.mjs`));
  for (const source of globSync(['assembly/*.ts', '**/op.ts'], { cwd: folder }).sort())
    hash.update(read(folder + source));
  const stamp = `// Made by scripts/generate.mjs from sources ${hash.digest('hex').slice(0, 16)}.\n`;
  if (read(`${folder}kernel.generated.ts`).startsWith(stamp)) return;
  writeFileSync(`${folder}kernel.generated.ts`, stamp + exporting('wasm', await buildWasm()));
}

/** Writing the same text again would reload a page that is being served. */
function write(path, code) {
  const text = `// Made by scripts/generate.mjs.\n${code}`;
  if (read(`${path}.generated.ts`) !== text) writeFileSync(`${path}.generated.ts`, text);
}

async function generateWorker(feature) {
  const path = `${root}src/features/${feature}/worker`;
  write(path, exporting('workerSource', await buildWorker(`${path}.ts`)));
}

await generateKernel();
await generateWorker('noise');
await generateWorker('terrain');
await generateWorker('planets');
write(`${root}src/features/planets/look/shading`, await shadingAsNodes(`${root}src/features/planets/look/glsl/`));
