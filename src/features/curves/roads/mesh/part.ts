import type { BufferAttribute, InterleavedBufferAttribute, Material, Mesh } from 'three';

export type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** Where each attribute is among a vertex's numbers. The position comes first. */
export interface Layout {
  readonly attributes: readonly { readonly name: string; readonly start: number; readonly size: number }[];
  readonly stride: number;
}

/** The triangles of a model that share a material. */
export interface TemplatePart {
  /** What gives it its shadows, layers and order. */
  readonly mesh: Mesh;
  readonly material: Material;
  readonly layout: Layout;
  readonly vertices: number[];
  /** Three vertices for each triangle. */
  readonly corners: number[];
}

const fixedSizes: Readonly<Record<string, number>> = { position: 3, normal: 3, tangent: 4 };
const unbendable = new Set(['position', 'skinIndex', 'skinWeight']);

export function layoutOf(given: Record<string, Attribute>): Layout {
  const others = Object.keys(given).filter((name) => !unbendable.has(name) && (given[name]?.itemSize ?? 0) <= 4);
  let stride = 0;
  const attributes = ['position', ...others.sort()].map((name) => {
    const size = fixedSizes[name] ?? given[name]?.itemSize ?? 0;
    stride += size;
    return { name, start: stride - size, size };
  });
  return { attributes, stride };
}
