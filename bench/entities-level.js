import { BoxGeometry, Mesh, MeshBasicMaterial } from 'three';

/** A square of entities 4 apart: zones, each wired to the coin after it, and one zone round them all. */
export function levelOfEntities(count) {
  const side = Math.sqrt(count);
  const entityAt = (index) => ({
    position: [(index % side) * 4, 0, Math.floor(index / side) * 4],
    ...(index % 2
      ? { type: 'coin' }
      : {
          type: 'zone',
          scale: index ? [3, 3, 3] : [1e4, 100, 1e4],
          wires: { w: { on: 'entered', target: `e${index + 1}`, action: 'take' } },
        }),
  });
  const entities = Object.fromEntries(Array.from({ length: count }, (_, index) => [`e${index}`, entityAt(index)]));
  return { format: 'midplay', version: 1, game: 'bench', records: { entities } };
}

export function entityOptions(scene) {
  const common = { fields: { worth: { default: 1, min: 0, max: 50 } }, spawn: () => ({ update() {} }) };
  return {
    scene,
    prefabs: { coin: new Mesh(new BoxGeometry(), new MeshBasicMaterial()) },
    types: { zone: { ...common, volume: 'box' }, coin: { ...common, prefab: 'coin', actions: { take() {} } } },
  };
}
