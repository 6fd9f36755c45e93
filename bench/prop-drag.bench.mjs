import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { root } from '../scripts/entries.mjs';
import { inBrowser } from './in-browser.mjs';
import { median, report } from './measure.mjs';

const release = '46df857';

/** Takes the release's source out of git. Returns what makes esbuild resolve Midplay's entries to it. */
function unpackRelease() {
  const folder = `${root}.cache/release-${release}/`;
  mkdirSync(folder, { recursive: true });
  execSync(`git archive ${release} src package.json | tar -x -C "${folder}"`, { cwd: root });
  const { exports } = JSON.parse(readFileSync(`${folder}package.json`, 'utf8'));
  const sourceOf = (specifier) =>
    folder + exports[specifier.replace('midplay', '.')].default.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts');
  return {
    name: 'release',
    setup: (build) => build.onResolve({ filter: /^midplay/ }, ({ path }) => ({ path: sourceOf(path) })),
  };
}

async function timeDrag(options) {
  let time;
  const drag = async (page) => {
    await page.evaluate(() => window.select());
    const { width, height } = page.viewportSize();
    await page.mouse.move(width / 2, height / 2);
    await page.mouse.down();
    time = await page.evaluate(() => window.drag());
  };
  await inBrowser('prop-drag-page.js', drag, options);
  return time;
}

const plugins = [unpackRelease()];
const [now, released] = [[], []];
for (let round = 0; round < 3; round++) {
  now.push(await timeDrag());
  released.push(await timeDrag({ plugins }));
}
report('a step of dragging 2,000 selected props', median(now), 'ms');
report(`the same, against ${release}`, median(now) / median(released), '× the time', { atMost: 0.25 });
