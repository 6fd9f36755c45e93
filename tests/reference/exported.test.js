import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { line, near, startCurves } from '../support/curves.js';
import { loadReferenceModel } from '../support/models.js';
import { describeReference } from '../support/reference.js';
import { at, startRooms } from '../support/rooms.js';

const load = (name) => loadReferenceModel(`exported/${name}.glb`);
const sizeOf = ({ bounds }) => bounds.getSize(new Vector3()).toArray();
const messages = ({ problems }) => problems.map(({ message }) => message).join();

describeReference('models as exporters and optimisers leave them', () => {
  test.each(['fence', 'fence-instanced'])('ten of %s fit a line of 39', async (name) => {
    const curves = { a: { ...line(39), rules: { r: { mode: 'fit', prefabs: [{ id: 'fence' }] } } } };
    const { paths } = await startCurves({ curves }, { prefabs: { fence: await load(name) } });
    expect(paths.instances()).toHaveLength(10);
  });

  test.each([
    ['tree', /^$/],
    ['tree-meshopt', /half buried/],
  ])('the node of %s stands, or says why not', async (name, problem) => {
    const prefabs = { tree: (await load(name)).getObjectByName('Tree') };
    const { paths, midplay } = await startCurves({ props: { a: { prefab: 'tree' } } }, { prefabs });
    expect(sizeOf(paths.instances()[0])).toEqual(near([1, 4, 1], 3));
    expect(messages(midplay)).toMatch(problem);
  });

  test.each([
    ['room', /^$/],
    ['room-two-materials', /^$/],
    ['room-pruned', /no sockets/],
  ])('%s has its box and its wall, and its doors or a problem', async (name, problem) => {
    const { building, midplay } = await startRooms({ a: at('room', 0, 0) }, { prefabs: { room: await load(name) } });
    expect([...building.boxes(), ...building.colliders()].map(sizeOf)).toEqual([near([8, 3, 8]), near([8, 3, 0.2])]);
    expect(messages(midplay)).toMatch(problem);
  });
});
