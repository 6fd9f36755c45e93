import type { InstancedMesh } from 'three';

/**
 * Keeps replaced meshes for one more draw. `WebGPURenderer` frees a pipeline with the last mesh that used it, so freeing
 * a mesh before its replacement is drawn would compile its shaders again.
 */
export class RetiredMeshes {
  /** These hold nothing yet. Freeing them at once keeps the lists short in a game that isn't drawing. */
  #neverDrawn = new WeakSet<InstancedMesh>();
  #waiting: InstancedMesh[] = [];
  #replaced: InstancedMesh[] = [];

  noteNew(mesh: InstancedMesh): void {
    this.#neverDrawn.add(mesh);
  }

  add(mesh: InstancedMesh): void {
    if (this.#neverDrawn.has(mesh)) mesh.dispose();
    else this.#waiting.push(mesh);
  }

  /** A camera has been given its meshes, and is about to draw them. */
  noteDraw(): void {
    for (const mesh of this.#replaced) mesh.dispose();
    this.#replaced = this.#waiting;
    this.#waiting = [];
    this.#neverDrawn = new WeakSet();
  }

  dispose(): void {
    for (const mesh of [...this.#replaced.splice(0), ...this.#waiting.splice(0)]) mesh.dispose();
  }
}
