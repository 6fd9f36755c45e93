import { MeshLambertMaterial, MeshStandardMaterial } from 'three';
import { type Stages, shading, stagesOf } from './glsl';
import { keptTypes, textureNames, uniformTypes } from './glsl/inputs';
import { isGround, type MakeMaterial } from './materials';

const declare = (qualifier: string, types: Readonly<Record<string, string>>) =>
  Object.entries(types)
    .map(([name, type]) => `${qualifier} ${type} ${name};`)
    .join('\n');

const bothHeads = () => /* glsl */ `
${declare('uniform', uniformTypes)}
varying vec3 vSpot, vAxisX, vAxisY, vGround;`;

const vertexHead = () => /* glsl */ `${bothHeads()}
attribute float elevation;
attribute vec3 residue;
${shading.vertex}
`;

const handOver = /* glsl */ `
vSpot = position;
vAxisX = modelViewMatrix[0].xyz;
vAxisY = modelViewMatrix[1].xyz;
vGround = vec3(uv, elevation);`;

const placeGround = /* glsl */ `
mvPosition.xyz = placeInView(transformed, residue, vAxisX, vAxisY, modelViewMatrix[2].xyz, modelViewMatrix[3].xyz);
gl_Position = projectionMatrix * mvPosition;`;

/** three.js calls RE_Direct for each light, so wrapping it shades them one by one. */
const fragmentHead = ({ shade }: Stages, surface: string) => /* glsl */ `${bothHeads()}
uniform sampler2D ${textureNames.join()};
${declare('', keptTypes)}
${shading.fragment}
void planetDirect(IncidentLight light, vec3 position, vec3 normal, vec3 view, vec3 coat, ${surface} material, inout ReflectedLight reflected) {
  light.color *= ${shade}(light.direction, light.color);
  RE_Direct(light, position, normal, view, coat, material, reflected);
}
#undef RE_Direct
#define RE_Direct planetDirect
`;

const paintPixel = ({ paint }: Stages) => /* glsl */ `
begin(vSpot, -vViewPosition, vAxisX, vAxisY, normal, vGround, float(isOrthographic));
${paint}();
diffuseColor = paint;
normal = facing;
#ifdef STANDARD
roughnessFactor = matte;
#endif`;

const takeAmbient = 'reflectedLight.indirectDiffuse = lightAround(irradiance, reflectedLight.indirectDiffuse);';

const finishPixel = ({ finish }: Stages) => /* glsl */ `
vec4 finished = ${finish}(outgoingLight);
outgoingLight = finished.rgb;
diffuseColor.a = finished.a;`;

export const makeForWebGl: MakeMaterial = (part, { uniforms, textures }, settings) => {
  const stages = stagesOf[part];
  const material = isGround(part) ? new MeshStandardMaterial(settings) : new MeshLambertMaterial(settings);
  const surface = isGround(part) ? 'PhysicalMaterial' : 'LambertMaterial';
  material.customProgramCacheKey = () => `midplay ${part}`;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    for (const [name, value] of textures) shader.uniforms[name] = { value };
    shader.vertexShader = shader.vertexShader
      .replace('void main() {', `${vertexHead()}$&${handOver}`)
      .replace('#include <project_vertex>', `$&${isGround(part) ? placeGround : ''}`);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${fragmentHead(stages, surface)}$&`)
      .replace('#include <emissivemap_fragment>', `$&${paintPixel(stages)}`)
      .replace('#include <aomap_fragment>', `${takeAmbient}\n$&`)
      .replace('#include <opaque_fragment>', `${finishPixel(stages)}\n$&`);
  };
  return material;
};
