type ParamValue = number | boolean | string | readonly number[] | readonly (readonly number[])[];

type NodeTypeName = 'perlin' | 'simplex' | 'billow' | 'ridgedMulti' | 'voronoi' | 'const' | 'checkerboard' | 'spheres' | 'cylinders' | 'abs' | 'invert' | 'clamp' | 'scaleBias' | 'remap' | 'exponent' | 'curve' | 'terrace' | 'cache' | 'add' | 'multiply' | 'min' | 'max' | 'power' | 'blend' | 'select' | 'translatePoint' | 'scalePoint' | 'rotatePoint' | 'displace' | 'turbulence' | 'domainWarp' | 'graph' | 'input' | 'reroute';
interface NoiseNode {
    readonly type: NodeTypeName;
    readonly params: Readonly<Record<string, ParamValue>>;
    /** Ids in port order. A node with a null, missing or dangling input gives 0. */
    readonly inputs: readonly (string | null)[];
    /** The id of the graph that a `graph` node stands for. Its `params` are then its own values for that one's settings. */
    readonly graph?: string;
    readonly name?: string;
    /** Where the editor shows it. Nodes without one are laid out. */
    readonly position?: readonly [x: number, y: number];
}
/** A titled box on the board. It holds whatever lies within it, and changes no value. */
interface NoiseFrame {
    readonly title: string;
    readonly position: readonly [x: number, y: number];
    readonly size: readonly [width: number, height: number];
    /** `#rrggbb`. */
    readonly color?: string;
}
/** A parameter of a node, offered by name wherever the graph is used. With both ends, a number gets a slider. */
interface NoiseSetting {
    readonly label: string;
    readonly node: string;
    readonly param: string;
    readonly min?: number;
    readonly max?: number;
}
interface NoiseGraph {
    readonly name: string;
    readonly nodes: Readonly<Record<string, NoiseNode>>;
    /** The id of the node whose value the graph gives. Without one, it gives 0. */
    readonly output: string;
    readonly settings?: Readonly<Record<string, NoiseSetting>>;
    readonly frames?: Readonly<Record<string, NoiseFrame>>;
}
interface NoiseNodeInput extends Partial<Omit<NoiseNode, 'params'>> {
    readonly type: NodeTypeName;
    readonly params?: Partial<NoiseNode['params']>;
}
/** A graph whose defaults may be left out. */
interface NoiseGraphInput extends Pick<NoiseGraph, 'settings' | 'frames'> {
    readonly name?: string;
    readonly nodes?: Readonly<Record<string, NoiseNodeInput>>;
    readonly output?: string;
}

export type { NodeTypeName, NoiseFrame, NoiseGraph, NoiseGraphInput, NoiseNode, NoiseNodeInput, NoiseSetting, ParamValue };
