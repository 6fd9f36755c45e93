import { BoxGeometry, Mesh, MeshBasicMaterial, type Object3D } from 'three';

/** What stands in for a prefab that the game hasn't registered: a magenta cube that needs no light. */
export function createPlaceholder(size: number): { object: Object3D; dispose(): void } {
  const geometry = new BoxGeometry(size, size, size).translate(0, size / 2, 0);
  const material = new MeshBasicMaterial({ color: 0xff00cc });
  return {
    object: new Mesh(geometry, material),
    dispose() {
      geometry.dispose();
      material.dispose();
    },
  };
}
