type ParamValue = number | boolean | string | readonly number[] | readonly (readonly number[])[];

type NodeTypeName = 'perlin' | 'billow' | 'ridgedMulti' | 'voronoi' | 'const' | 'checkerboard' | 'spheres' | 'cylinders' | 'abs' | 'invert' | 'clamp' | 'scaleBias' | 'exponent' | 'curve' | 'terrace' | 'cache' | 'add' | 'multiply' | 'min' | 'max' | 'power' | 'blend' | 'select' | 'translatePoint' | 'scalePoint' | 'rotatePoint' | 'displace' | 'turbulence';
interface NoiseNode {
    readonly type: NodeTypeName;
    readonly params: Readonly<Record<string, ParamValue>>;
    /** Ids in port order. A node with a null, missing or dangling input gives 0. */
    readonly inputs: readonly (string | null)[];
    readonly name?: string;
    /** Where the editor shows it. Nodes without one are laid out. */
    readonly position?: readonly [x: number, y: number];
}
interface NoiseGraph {
    readonly name: string;
    readonly nodes: Readonly<Record<string, NoiseNode>>;
    /** The id of the node whose value the graph gives. Without one, it gives 0. */
    readonly output: string;
}
interface NoiseNodeInput extends Partial<Omit<NoiseNode, 'params'>> {
    readonly type: NodeTypeName;
    readonly params?: Partial<NoiseNode['params']>;
}
/** A graph whose defaults may be left out. */
interface NoiseGraphInput {
    readonly name?: string;
    readonly nodes?: Readonly<Record<string, NoiseNodeInput>>;
    readonly output?: string;
}

export type { NodeTypeName, NoiseGraph, NoiseGraphInput, NoiseNode, NoiseNodeInput, ParamValue };
