import type { Node } from 'three/webgpu';
import type { stagesOf } from './glsl';

type Named<Stage extends 'paint' | 'shade' | 'finish'> = (typeof stagesOf)[keyof typeof stagesOf][Stage];

/** The functions of ./glsl that a node material calls, as the build turns them into nodes. */
export type Shading = Record<Named<'paint'> | 'begin', (...given: Node[]) => void> &
  Record<Named<'shade'> | 'placeInView' | 'lightAround', (...given: Node[]) => Node<'vec3'>> &
  Record<Named<'finish'>, (...given: Node[]) => Node<'vec4'>>;
