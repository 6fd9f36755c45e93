import { fraying, grainFade, grainScale } from '../grain-scales';
import { eachBiome } from './inputs';

const startOf = (slot: number) =>
  ['', 'firstStarts.x', 'firstStarts.y', 'firstStarts.z', 'lastStarts.x', 'lastStarts.y'][slot];
const layBiome = (slot: number) =>
  `land = mix(land, texture2D(biomeMap${slot}, height).rgb, smoothstep(-blend, blend, latitude - ${startOf(slot)}));`;

/** ../../export/painter.ts repeats the colours, without the weather and the grain. */
export const globes = /* glsl */ `
vec3 shadeGlobe(vec3 toLight, vec3 tint) {
  vec3 up = normalize(outward);
  lightAir(toLight, tint, up);
  vec3 ringUp = intoView(ringAxis);
  float rise = dot(toLight, ringUp);
  float reach = -dot(outward, ringUp) * rise / max(rise * rise, .000001);
  vec4 ring = ringAt(length(outward + toLight * reach));
  // A slope that faces the sun is still dark once the sun has set there.
  float share = (1. - ring.a * step(0., reach) * .75) * smoothstep(-.12, .05, dot(up, toLight));
  return mix(vec3(1.), duskOf(toLight), immersion * .6) * share;
}
vec4 finishGlobe(vec3 lit) {
  float rim = pow(1. - saturate(dot(normalize(outward), toEye)), 2.6);
  float hazy = saturate((rim * .85 + .025) * brightest(air));
  vec3 fromSpace = lit * (1. - hazy * .7) + air * airLight * (rim * 1.25 + .025);
  float mirror = wet * pow(1. - saturate(dot(facing, toEye)), 5.) * .6 * saturate(brightest(air));
  vec3 fromWithin = mix(mix(lit, skyLight, mirror), skyLight, hazeAt(fromEye));
  return vec4(mix(fromSpace, fromWithin, immersion), 1.);
}

// Four unrelated noises about 0. A scale fades out before its repeats are small enough to show as a pattern.
vec4 grainOf(float scale, vec2 shift) {
  float perPixel = min(length(dFdx(grainAt)), length(dFdy(grainAt))) * scale;
  return (texture2D(grainMap, grainAt * scale + shift) - .5) * (1. - smoothstep(.012, .04, perPixel));
}
vec3 tilted(vec3 from, vec3 up, vec2 by) {
  vec3 east = normalize(cross(axisY, up) + .000001);
  return normalize(from + east * by.x + cross(up, east) * by.y);
}
void paintLand() {
  vec3 own = normalize(spot);
  vec3 up = normalize(outward);
  float nearness = 1. - smoothstep(${grainFade.from}, ${grainFade.to}, fromEye);
  vec4 broad = grainOf(1., vec2(0.)) * nearness;
  vec4 close = grainOf(${grainScale}., vec2(0.)) * nearness;
  vec4 tiny = grainOf(${grainScale ** 2}., close.ba * .15) * nearness;
  vec4 grain = broad * .7 + close * .8 + tiny;

  float above = clamp(elevation - seaLevel, -4., 4.);
  float rise = above / max(1. - seaLevel, .01);
  vec2 height = vec2(rise + (broad.g + close.g * .6 + tiny.g * .3) * min(rise, .06) * .7, .5);
  float wander = billows(own * 1.6 + scatter, 4) * 1.5 + (broad.r + close.r * ${fraying.close}) * ${fraying.all};
  float latitude = degrees(asin(min(abs(own.y), 1.))) + wander * border.y;
  float blend = max(border.x, fwidth(latitude) * .6 + .00001);
  vec3 land = texture2D(biomeMap0, height).rgb;
  ${eachBiome(layBiome, 1)}
  float slope = degrees(acos(clamp(dot(facing, up), -1., 1.))) * (1. + grain.r * .8);
  float softness = 5. - nearness * 4.;
  float cliff = smoothstep(-softness, softness, slope - cliffSlope);
  land = mix(land, cliffColor, cliff);
  land *= (1. + billows(own * 16. + scatter, 3) * .3) * (1. + grain.a * (.75 + cliff * .6));
  vec3 landFacing = tilted(facing, up, grain.gb * (.55 + cliff * .9));

  vec4 ripples = (grainOf(${grainScale * 2}., broad.ba + vec2(waves, 0.)) + grainOf(${grainScale * 8}., close.ba * .15 + vec2(0., waves * 3.))) * nearness;
  vec3 sea = texture2D(oceanMap, vec2(-above / max(1. + seaLevel, .01), .5)).rgb;
  float perPixel = fwidth(above) + .000000001;
  // In depths of 1 in 50,000 radii. Once that is less than a pixel, there is no foam.
  float shallows = -above * relief * 50000.;
  float foam = (1. - smoothstep(.25, .5, shallows * .5 + ripples.a * 1.2)) * saturate(1. - perPixel * relief * 50000.) * step(.0001, relief) * nearness;
  sea = mix(sea, vec3(.9), foam * .8);
  float dry = saturate(above / perPixel + .5);

  findClouds();
  float shadow = 0.;
  if (clouds > 0. && nearness > 0. && overcast < .9) {
    shadow = cloudsOver(own, wispsAt(fromEye)) * nearness * step(length(spot), cloudRadius);
  }
  paint = vec4(mix(mix(sea, land, dry) * (1. - shadow * .4), vec3(.95), overcast), 1.);
  facing = normalize(mix(mix(tilted(up, up, (ripples.rg + broad.rg * .4) * .45), landFacing, dry), up, overcast));
  wet = (1. - max(dry, foam)) * (1. - overcast);
  matte = mix(1., .42 - nearness * .16, wet);
}

float eddies(vec3 own, float turn) {
  vec3 p = turned(own, vec3(0., 1., 0.), turn) * vec3(2., 4.5, 2.);
  return billows(p + billows(p * 1.2 + 11. + scatter, 2) * vec3(.75, .3, -.75) + scatter, 3);
}
void paintGas() {
  vec3 storm = turned(normalize(vec3(0., -.36, 1.)), vec3(0., 1., 0.), scatter.x - weather);
  vec3 fromStorm = (normalize(spot) - storm) * vec3(1., 1.7, 1.);
  vec3 own = turned(normalize(spot), storm, swirl * 9. * exp(-dot(fromStorm, fromStorm) * 26.));
  float jet = sin(own.y * 13. + scatter.y);
  // Two layers that turn against each other drift for ever, where shearing one would wind it into threads.
  float stir = mix(eddies(own, weather), eddies(own, -weather), smoothstep(-.5, .5, jet));
  float band = asin(clamp(own.y, -1., 1.)) / PI + .5 + stir * swirl * .075 * (1.15 - jet * jet * .8);
  float streaks = valueNoise(vec3(band * 110., scatter.yz)) * swirl * .24;
  paint = vec4(texture2D(surfaceMap, vec2(band, .5)).rgb * (1. + streaks), 1.);
}`;
