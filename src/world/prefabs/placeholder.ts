import { BoxGeometry, Mesh, MeshBasicMaterial } from 'three';
import { type Model, measureModel } from './model';

/** What stands in for a prefab that the game hasn't registered: a magenta cube that needs no light. */
export function createPlaceholder(): { model: Model; dispose(): void } {
  const geometry = new BoxGeometry().translate(0, 0.5, 0);
  const material = new MeshBasicMaterial({ color: 0xff00cc });
  return {
    model: measureModel('', { object: new Mesh(geometry, material), collider: 'none' }),
    dispose() {
      geometry.dispose();
      material.dispose();
    },
  };
}
