import type { IUniform, Material } from 'three';

/** GLSL that is worked into one of three.js's lit materials, which brings the game's lights, fog and tone mapping. */
export interface Look {
  readonly name: string;
  /** Uniforms and functions, among them `vec3 shade(IncidentLight)`, which gives the share of a light that arrives. */
  readonly declarations: string;
  /** Sets `diffuseColor`, and may change `normal`. */
  readonly paint: string;
  /** May change `outgoingLight` and the alpha. */
  readonly finish: string;
}

const varyings = /* glsl */ `
varying vec3 vLocal, vCentre, vRingAxis;
varying float vRadius, vElevation;`;

/** `offset` is from the planet's centre in view space, in radii. `airLight` is the light that the air there scatters. */
const shared = /* glsl */ `
uniform float ambient;
uniform vec3 air, ringSpan;
uniform sampler2D ringMap;
vec3 offset, airLight;
void lightAir(IncidentLight light, vec3 up) {
  airLight += light.color * smoothstep(-.35, .7, dot(up, light.direction)) * RECIPROCAL_PI;
}
vec4 ringAt(float radius) {
  float time = (radius - ringSpan.x) / ringSpan.y;
  float edge = fwidth(time) + 1e-5;
  vec4 ring = texture2D(ringMap, vec2(time, .5));
  ring.a *= ringSpan.z * saturate(time / edge) * saturate((1. - time) / edge);
  return ring;
}`;

/** three.js calls RE_Direct for each light, so wrapping it shades them one by one. */
const eachLight = /* glsl */ `
void planetDirect(IncidentLight light, vec3 position, vec3 normal, vec3 view, vec3 coat, Surface material, inout ReflectedLight reflected) {
  light.color *= shade(light);
  RE_Direct(light, position, normal, view, coat, material, reflected);
}
#undef RE_Direct
#define RE_Direct planetDirect
`;

export function applyLook<Lit extends Material>(material: Lit, look: Look, uniforms: Record<string, IUniform>): Lit {
  const surface = 'isMeshStandardMaterial' in material ? 'PhysicalMaterial' : 'LambertMaterial';
  material.name = look.name;
  material.customProgramCacheKey = () => `midplay ${look.name}`;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader.replace(
      'void main() {',
      `${varyings}
      attribute float elevation;
      uniform vec3 ringAxis;
      $&
      vLocal = position;
      vElevation = elevation;
      vCentre = modelViewMatrix[3].xyz;
      vRadius = length(modelViewMatrix[0].xyz);
      vRingAxis = mat3(modelViewMatrix) * ringAxis / vRadius;`,
    );
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${varyings}${shared}${look.declarations}${eachLight.replace('Surface', surface)}$&`)
      .replace(
        '#include <emissivemap_fragment>',
        `$&
        offset = (-vViewPosition - vCentre) / vRadius;
        airLight = vec3(0.);
        vec3 toEye = isOrthographic ? vec3(0., 0., 1.) : normalize(vViewPosition);
        ${look.paint}`,
      )
      .replace(
        '#include <aomap_fragment>',
        `reflectedLight.indirectDiffuse *= ambient;
        airLight += irradiance * ambient * RECIPROCAL_PI;
        $&`,
      )
      .replace('#include <opaque_fragment>', `${look.finish}\n$&`);
  };
  return material;
}
