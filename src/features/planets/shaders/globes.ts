import { maxBiomes } from '../kind';
import type { Look } from './lit';

/**
 * Noise here only stirs colours, pixel by pixel. The shape of the land comes from the planet's graph.
 * ../biome-at.ts repeats what moves the biomes' borders, and ../exported.ts the colours.
 */
const globe = /* glsl */ `
uniform vec3 scatter;
uniform float weather;
float hash(vec3 cell) {
  vec3 p = fract(cell * vec3(.1317, .1193, .1709) + .31);
  p += dot(p, p.zxy + 27.41);
  return fract((p.x + p.z) * p.y);
}
float valueNoise(vec3 p) {
  vec3 c = floor(p), f = p - c;
  f *= f * (3. - 2. * f);
  const vec2 o = vec2(0., 1.);
  vec4 z = mix(
    vec4(hash(c), hash(c + o.yxx), hash(c + o.xyx), hash(c + o.yyx)),
    vec4(hash(c + o.xxy), hash(c + o.yxy), hash(c + o.xyy), hash(c + 1.)), f.z);
  vec2 y = mix(z.xy, z.zw, f.y);
  return mix(y.x, y.y, f.x) * 2. - 1.;
}
float billows(vec3 p, int octaves) {
  float sum = 0., weight = .55;
  p += scatter;
  for (int octave = 0; octave < octaves; octave++) {
    p = mat3(2., 2., -1., -1., 2., 2., 2., -1., 2.) * p * .72;
    sum += valueNoise(p) * weight;
    weight *= .55;
  }
  return sum;
}
vec3 turned(vec3 p, vec3 axis, float angle) {
  return mix(axis * dot(p, axis), p, cos(angle)) + cross(axis, p) * sin(angle);
}
vec3 shade(IncidentLight light) {
  vec3 up = normalize(offset);
  lightAir(light, up);
  float rise = dot(light.direction, vRingAxis);
  float reach = -dot(offset, vRingAxis) * rise / max(rise * rise, 1e-6);
  float cover = ringAt(length(offset + light.direction * reach)).a * step(0., reach);
  // A slope that faces the sun is still dark once the sun has set there.
  return vec3((1. - cover * .75) * smoothstep(-.12, .05, dot(up, light.direction)));
}`;

const haze = /* glsl */ `
float rim = pow(1. - saturate(dot(normalize(offset), toEye)), 2.6);
float hazy = saturate((rim * .85 + .025) * max(air.r, max(air.g, air.b)));
outgoingLight = outgoingLight * (1. - hazy * .7) + air * airLight * (rim * 1.25 + .025);`;

const biomeLayers = () =>
  Array.from({ length: maxBiomes - 1 }, (_, index) => {
    const from = `biomeStarts[${index + 1}]`;
    const map = `texture2D(biomeMaps[${index + 1}], height).rgb`;
    return `land = mix(land, ${map}, smoothstep(${from} - border.x, ${from} + border.x, latitude));`;
  }).join('');

export const terrestrialLook = (): Look => ({
  name: 'terrestrial',
  declarations: /* glsl */ `${globe}
    uniform sampler2D oceanMap, biomeMaps[${maxBiomes}];
    uniform float biomeStarts[${maxBiomes}], seaLevel, cliffSlope, clouds;
    uniform vec2 border;
    uniform vec3 cliffColor;`,
  paint: /* glsl */ `
    vec3 local = normalize(vLocal), up = normalize(offset);
    float above = clamp(vElevation - seaLevel, -4., 4.);
    vec2 height = vec2(above / max(1. - seaLevel, .01), .5);
    float latitude = degrees(asin(min(abs(local.y), 1.))) + billows(local * 1.6, 4) * border.y * 1.5;
    vec3 land = texture2D(biomeMaps[0], height).rgb;
    ${biomeLayers()}
    float slope = degrees(acos(clamp(dot(normal, up), -1., 1.)));
    land = mix(land, cliffColor, smoothstep(cliffSlope - 5., cliffSlope + 5., slope));
    land *= 1. + billows(local * 16., 3) * .3;
    vec3 sea = texture2D(oceanMap, vec2(-above / max(1. + seaLevel, .01), .5)).rgb;
    float dry = saturate(above / (fwidth(above) + 1e-6) + .5);
    float cloud = 0.;
    if (clouds > 0.) {
      vec3 sky = turned(local, vec3(0., 1., 0.), weather) * vec3(1., 1.7, 1.);
      sky += .22 * vec3(billows(sky * 1.3 + 7., 1), billows(sky * 1.3 + 19., 1), billows(sky * 1.3 + 31., 1));
      cloud = smoothstep(0., .42, billows(sky * 1.7, 6) + clouds * 1.1 - .6) * .95;
    }
    diffuseColor.rgb = mix(mix(sea, land, dry), vec3(.95), cloud);
    normal = normalize(mix(up, normal, dry * (1. - cloud)));
    roughnessFactor = mix(.42, 1., max(dry, cloud));`,
  finish: haze,
});

export const gasLook = (): Look => ({
  name: 'gas giant',
  declarations: /* glsl */ `${globe}
    uniform sampler2D surfaceMap;
    uniform float swirl;
    float eddies(vec3 p, float turn) {
      p = turned(p, vec3(0., 1., 0.), turn) * vec3(2., 4.5, 2.);
      return billows(p + billows(p * 1.2 + 11., 2) * vec3(.75, .3, -.75), 3);
    }`,
  paint: /* glsl */ `
    vec3 local = normalize(vLocal);
    vec3 storm = turned(normalize(vec3(0., -.36, 1.)), vec3(0., 1., 0.), scatter.x - weather);
    vec3 fromStorm = (local - storm) * vec3(1., 1.7, 1.);
    local = turned(local, storm, swirl * 9. * exp(-dot(fromStorm, fromStorm) * 26.));
    float jet = sin(local.y * 13. + scatter.y);
    // Two layers that turn against each other drift for ever, where shearing one would wind it into threads.
    float stir = mix(eddies(local, weather), eddies(local, -weather), smoothstep(-.5, .5, jet));
    float time = asin(clamp(local.y, -1., 1.)) / PI + .5 + stir * swirl * .075 * (1.15 - jet * jet * .8);
    diffuseColor.rgb = texture2D(surfaceMap, vec2(time, .5)).rgb * (1. + valueNoise(vec3(time * 110., scatter.yz)) * swirl * .24);`,
  finish: haze,
});
