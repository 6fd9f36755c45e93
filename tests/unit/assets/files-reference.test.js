import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { validateBytes } from 'gltf-validator';
import { MeshoptDecoder } from 'meshoptimizer';
import { Box3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { withoutPictures } from '../../../src/assets/files/glb';
import { planImport } from '../../../src/assets/files/plan-import';
import { openZip } from '../../../src/assets/files/zip';
import { bytesOf, givenFiles, jsonOfGlb, zipOf } from '../../support/asset-files.js';
import { describeReference, referencePath } from '../../support/reference.js';

function filesIn(folder) {
  const paths = readdirSync(referencePath('models', folder), { recursive: true }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  return paths
    .filter((path) => statSync(referencePath('models', folder, path)).isFile())
    .map((path) => [path, readFileSync(referencePath('models', folder, path))]);
}

/** The rows of the table in the reference's README, by the model's file name. */
function expectedOf(kit) {
  const rows = readFileSync(referencePath('README.md'), 'utf8')
    .split('\n')
    .filter((line) => line.startsWith(`| ${kit}/`))
    .map((line) => line.split('|').slice(1, -1));
  return new Map(
    rows.map(([path, x, y, z, meshes]) => [
      basename(path.trim()),
      { ranges: [x, y, z].map((range) => range.split('..').map(Number)), meshes: Number(meshes) },
    ]),
  );
}

async function load(glb) {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  const { scene } = await loader.parseAsync(bytesOf(withoutPictures(glb)).buffer, '');
  const meshes = scene.getObjectsByProperty('isMesh', true);
  const triangles = meshes.reduce((sum, mesh) => sum + (mesh.geometry.index.count / 3) * (mesh.count ?? 1), 0);
  return { box: new Box3().setFromObject(scene, true), meshes: meshes.length, triangles };
}

const renamed = (files, rename) => Object.fromEntries(files.map(([path, bytes]) => [rename(path), bytes]));

const drops = {
  'loose files': (files) => givenFiles(renamed(files, basename)),
  'a folder': (files) => givenFiles(renamed(files, (path) => `Kit/${path}`)),
  'a zip from Windows': (files) =>
    openZip(zipOf(renamed(files, (path) => `Kit/${path}`.replaceAll('/', '\\'))), { entries: 100, megabytes: 10 }),
};

describeReference('the real kits', () => {
  const kits = ['kaykit-dungeon', 'kaykit-halloween', 'kenney-mini-arena'];

  test.each(kits.flatMap((kit) => Object.keys(drops).map((drop) => [kit, drop])))('%s as %s', async (kit, drop) => {
    const expected = expectedOf(kit);
    const { jobs, others } = await planImport(drops[drop](filesIn(kit)));
    expect(jobs.map(({ path }) => basename(path)).sort()).toEqual([...expected.keys()].sort());
    expect(others.map(({ path }) => basename(path).toLowerCase())).toEqual(['license.txt']);

    for (const job of jobs) {
      const { file } = await job.prepare();
      expect(file).toMatchObject({ type: 'model', missing: [], needs: [] });
      expect(file.weight.pixels).toBeGreaterThan(0);
      expect(JSON.stringify(jsonOfGlb(file.bytes))).not.toContain('"uri"');
      expect((await validateBytes(file.bytes)).issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);

      const { box, meshes, triangles } = await load(file.bytes);
      const { ranges, meshes: expectedMeshes } = expected.get(basename(job.path));
      expect([meshes, triangles]).toEqual([expectedMeshes, file.triangles]);
      for (const [axis, [least, most]] of ranges.entries()) {
        expect(Math.abs(box.min.getComponent(axis) - least)).toBeLessThan(0.006);
        expect(Math.abs(box.max.getComponent(axis) - most)).toBeLessThan(0.006);
      }
    }
  });

  test('what exporters and optimisers leave passes untouched, with its triangles counted', async () => {
    const files = Object.fromEntries(filesIn('exported'));
    const { jobs } = await planImport(givenFiles(files));
    expect(jobs.length).toBeGreaterThan(5);
    for (const job of jobs) {
      const { file } = await job.prepare();
      expect(file.bytes).toEqual(bytesOf(files[job.path]));
      expect(file.needs).toEqual(job.path.includes('meshopt') ? ['meshopt'] : []);
      expect(file.triangles).toBe((await load(file.bytes)).triangles);
    }
  });
});
