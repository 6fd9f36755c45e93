import { air } from './air';
import { anchoring } from './anchoring';
import { common } from './common';
import { globes } from './globes';
import { rings } from './rings';

/**
 * All of the planets' shading. WebGLRenderer gets it as it is, and the build turns it into nodes for WebGPURenderer,
 * so the two can't drift apart. That holds it to plain GLSL: no arrays, matrices, `out` parameters or early returns.
 */
export const shading = { vertex: anchoring, fragment: /* @__PURE__ */ [common, air, rings, globes].join('\n') };

/** The functions that make one material. `begin` runs before them, and `lightAround` hears of the ambient light. */
export interface Stages {
  /** `void ()`, which sets `paint`, and may change `matte` and `facing`. */
  readonly paint: string;
  /** `vec3 (vec3 toLight, vec3 tint)`, for each light, which gives the share of it that reaches the surface. */
  readonly shade: string;
  /** `vec4 (vec3 lit)`, which gives the pixel. */
  readonly finish: string;
}

export const stagesOf = {
  terrestrial: { paint: 'paintLand', shade: 'shadeGlobe', finish: 'finishGlobe' },
  gas: { paint: 'paintGas', shade: 'shadeGlobe', finish: 'finishGlobe' },
  atmosphere: { paint: 'paintShell', shade: 'shadeShell', finish: 'finishShell' },
  rings: { paint: 'paintRings', shade: 'shadeRings', finish: 'finishRings' },
} as const satisfies Record<string, Stages>;

export type Part = keyof typeof stagesOf;
