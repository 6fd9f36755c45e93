// Compiles every TypeScript sample in the README and docs/, each as a module of its own.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { entries, root } from './entries.mjs';

/** What a sample may take for granted in the reader's game. */
const game = `
  declare const midplay: import('midplay').Midplay<import('three').PerspectiveCamera>;
  declare const renderer: import('three').WebGLRenderer;
  declare const scene: import('three').Scene;
  declare const camera: import('three').PerspectiveCamera;
  declare const player: { speed: number };
  declare const fence: import('three').Object3D;
  declare const app: import('pixi.js').Application;
  declare function Player(props: { speed: number }): import('react').ReactNode;
  declare module '*.json';
  declare function simulate(seconds: number): void;
`;

const folder = `${root}.cache/samples/`;
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}game.d.ts`, game);

for (const page of globSync(['README.md', 'docs/*.md'], { cwd: root })) {
  const text = readFileSync(root + page, 'utf8');
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?)\r?\n(.*?)^```/gms)) {
    // Blank lines in front make an error's line number that of the page.
    const above = '\n'.repeat(text.slice(0, index).split('\n').length);
    writeFileSync(`${folder}${page.replace('/', '-')}-${index}.${language}`, `${above}${code}export {};\n`);
  }
}

const { options } = ts.convertCompilerOptionsFromJson(
  {
    strict: true,
    skipLibCheck: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    types: ['vite/client'],
    jsx: 'react-jsx',
    paths: Object.fromEntries(
      entries.map(({ specifier, declaration }) => [specifier, [`${root}types/${declaration}.d.ts`]]),
    ),
  },
  root,
);
const errors = ts.getPreEmitDiagnostics(
  ts.createProgram(globSync('*.{ts,tsx}', { cwd: folder, absolute: true }), options),
);
process.stderr.write(ts.formatDiagnostics(errors, ts.createCompilerHost(options)));
process.exitCode = errors.length > 0 ? 1 : 0;
