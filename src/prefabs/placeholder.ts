import { BoxGeometry, Group, Mesh, MeshBasicMaterial, type Object3D } from 'three';

/** What stands in for a prefab that the game hasn't registered: a magenta cube that needs no light. */
export function createPlaceholder(size: number): { object: Object3D; dispose(): void } {
  const geometry = new BoxGeometry(size, size, size).translate(0, size / 2, 0);
  const materials = [
    new MeshBasicMaterial({ color: 0xff00cc, transparent: true, opacity: 0.45, depthWrite: false }),
    new MeshBasicMaterial({ color: 0xff00cc, wireframe: true }),
  ];
  return {
    object: new Group().add(...materials.map((material) => new Mesh(geometry, material))),
    dispose() {
      for (const owned of [geometry, ...materials]) owned.dispose();
    },
  };
}
