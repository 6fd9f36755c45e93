import type { Matrix4 } from 'three';
import type { Content } from './library';
import { isSheared, splitShear, type Transform, transformOf } from './transform';

/** As it is written to the file. */
export interface GltfNode extends Transform {
  readonly name: string | undefined;
  mesh?: number;
  children?: number[];
  extensions?: object;
  extras?: object;
}

/** What a file shows, counting each use of a mesh. */
export interface Counts {
  nodes: number;
  meshes: number;
  triangles: number;
  lights: number;
}

/** The file's nodes, as plain JSON. An Object3D for each would take the exporter many times as long. */
export class NodeList {
  readonly all: GltfNode[] = [];
  readonly tops: number[] = [];
  readonly counts: Counts = { nodes: 0, meshes: 0, triangles: 0, lights: 0 };

  /** The node that it returns is at `matrix` in `parent`, with another between them if that takes a shear. */
  add(parent: GltfNode | undefined, name: string, matrix?: Matrix4): GltfNode {
    if (!matrix || !isSheared(matrix)) return this.#push(parent, name, matrix);
    const { outer, inner } = splitShear(matrix);
    return this.#push(this.#push(parent, `${name} (shear)`, outer), name, inner);
  }

  fill(node: GltfNode, { mesh, extensions, triangles, uses }: Content): void {
    node.mesh = mesh;
    node.extensions = extensions;
    this.counts[mesh === undefined ? 'lights' : 'meshes'] += uses;
    this.counts.triangles += triangles * uses;
  }

  #push(parent: GltfNode | undefined, name: string, matrix: Matrix4 | undefined): GltfNode {
    const { translation, rotation, scale } = matrix ? transformOf(matrix) : {};
    const node = { name: name || undefined, translation, rotation, scale };
    const index = this.all.push(node) - 1;
    this.counts.nodes++;
    if (!parent) this.tops.push(index);
    else if (!parent.children?.push(index)) parent.children = [index];
    return node;
  }
}
