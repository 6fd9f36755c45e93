import { readdirSync } from 'node:fs';
import { roomKind, snapRoom } from 'midplay/rooms';
import { Box3, Group, Raycaster, Vector3 } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { expect, test, vi } from 'vitest';
import { suggestTile } from '../../src/features/rooms/tool/tiles/suggest';
import { loadReferenceModel } from '../support/models.js';
import { parseModel } from '../support/parse-model.js';
import { describeReference, referencePath } from '../support/reference.js';
import { named, sides } from '../support/room-kit.js';
import { at, startRooms } from '../support/rooms.js';

/** The part of FileReader that GLTFExporter uses, which Node lacks. */
class BlobReader {
  async readAsArrayBuffer(blob) {
    this.result = await blob.arrayBuffer();
    this.onloadend();
  }
}

/** An 8-unit room of real pieces, with a door in the right half of each side, as it comes back from a GLB file. */
async function assembleRoom() {
  const [floor, wall, doorway] = await Promise.all(
    ['floor_tile_large.gltf.glb', 'wall.gltf.glb', 'wall_doorway.glb'].map((name) =>
      loadReferenceModel(`kaykit-dungeon/${name}`),
    ),
  );
  doorway.getObjectByName('wall_doorway_door').removeFromParent();
  const room = new Group();
  for (const x of [-2, 2]) for (const z of [-2, 2]) room.add(named('floor', floor.clone(), [x, 0, z]));
  for (const [side, [position, yaw]] of Object.entries(sides)) {
    // Mirrored on opposite sides, so that the doors of neighbours line up.
    const x = side === 'north' || side === 'east' ? 2 : -2;
    const socket = named('Empty', undefined, [x, 0, 0]);
    socket.userData.socket = side;
    room.add(
      named(side, undefined, position, yaw).add(
        socket,
        named('wall', wall.clone(), [-x, 0, 0]),
        named(`open:${side}`, doorway.clone(), [x, 0, 0]),
        named(`closed:${side}.001`, wall.clone(), [x, 0, 0]),
      ),
    );
  }
  room.traverse((node) => delete node.userData.name);
  vi.stubGlobal('FileReader', BlobReader);
  return parseModel(await new GLTFExporter().parseAsync(room, { binary: true }));
}

describeReference('rooms of real dungeon pieces', () => {
  test('join in a loop on two storeys, only touch, and can be walked through', async () => {
    const { building, midplay, scene, edit } = await startRooms(
      { a: at('cell', 0, 0) },
      { prefabs: { cell: await assembleRoom() } },
    );
    const shape = building.shapeOf('cell');
    let room = at('cell', 0, 0);
    for (const [id, from, to] of [
      ['b', 'east', 'west'],
      ['c', 'south', 'north'],
      ['d', 'west', 'east'],
    ]) {
      room = { prefab: 'cell', ...snapRoom({ room, shape, socket: from }, { shape, socket: to }) };
      edit((tx) => tx.add(roomKind, id, room));
    }
    edit((tx) => tx.add(roomKind, 'loft', at('cell', 0, 0, 0, 4)));
    expect(room).toEqual(at('cell', 0, 8));
    expect([building.joins().length, midplay.problems]).toEqual([4, []]);
    expect(building.whyNot(at('cell', 7, 0))).toContain('overlap');

    scene.updateMatrixWorld();
    const isBlocked = ({ position, direction }) => {
      const ahead = new Vector3(...direction);
      const from = new Vector3(...position).add(new Vector3(0, 1, 0)).addScaledVector(ahead, -1.5);
      return new Raycaster(from, ahead, 0, 3).intersectObject(scene).length > 0;
    };
    expect(building.joins().flat().map(isBlocked)).toEqual(Array(8).fill(false));
    expect(building.freeDoors().map(isBlocked)).toEqual(Array(12).fill(true));
  });

  test.each([
    ['kaykit-dungeon', { size: 4, height: 4 }],
    ['kaykit-halloween', { size: 4 }],
    ['kenney-mini-arena', { size: 1, height: 1 }],
  ])('%s suggests its grid, and its floors and walls land on that', async (kit, tile) => {
    const names = readdirSync(referencePath('models', kit)).filter((name) => /\.gl(b|tf)$/.test(name));
    const models = await Promise.all(names.map((name) => loadReferenceModel(`${kit}/${name}`)));
    expect(suggestTile(models.map((model) => new Box3().setFromObject(model)))).toEqual(tile);

    const prefabs = Object.fromEntries(names.map((name, index) => [name, models[index]]));
    const { building, runtime } = await startRooms({}, { prefabs, tile });
    const pieces = names.filter((name) => /^(floor|wall|fence|border)/.test(name));
    expect(pieces.filter((name) => !runtime.measured(name).footprint.isWall)).toEqual(
      pieces.filter((name) => name.startsWith('floor')),
    );
    for (const shape of pieces.map(building.shapeOf)) {
      for (const socket of Object.keys(shape.sockets)) {
        const placed = { room: {}, shape: building.shapeOf(pieces[0]), socket: 'east' };
        expect(snapRoom(placed, { shape, socket }).position).toEqual([tile.size, 0, 0]);
      }
    }
  });

  test('a plain floor tile is a kit at once', async () => {
    const prefabs = { tile: await loadReferenceModel('kaykit-dungeon/floor_tile_large.gltf.glb') };
    const { building, midplay } = await startRooms({ a: at('tile', 0, 0), b: at('tile', 4, 0, 90) }, { prefabs });
    expect([building.joins().length, midplay.problems]).toEqual([1, []]);
  });
});
