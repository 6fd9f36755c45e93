/** The atmosphere and the clouds, which the ground and the shell round it both see. */
export const air = /* glsl */ `
// From 1 at the horizon to 0 overhead, along the line of sight.
float lowness() {
  float dip = sqrt(max(1. - 1. / dot(eye, eye), 0.));
  return 1. - saturate(dip * .7 - dot(normalize(eye), toEye));
}
vec3 skyTone() {
  vec3 hue = air / brightest(air);
  vec3 overhead = pow(hue, vec3(1.3)) * .62;
  return mix(overhead, pow(hue, vec3(.36)), pow(lowness(), 7.) * immersion * immersion) * brightest(air);
}
// A low sun has come far through the air, which takes its own colour out of the light.
vec3 duskOf(vec3 toLight) {
  return exp(air / max(brightest(air), 1.) * (smoothstep(-.1, .3, dot(normalize(eye), toLight)) - 1.) * 2.4);
}
void lightAir(vec3 toLight, vec3 tint, vec3 up) {
  vec3 light = tint / PI;
  airLight += light * smoothstep(-.35, .7, dot(up, toLight));

  float rise = dot(normalize(eye), toLight);
  vec3 dusk = duskOf(toLight);
  float nearSun = saturate(.5 - .5 * dot(toEye, toLight));
  vec3 tone = mix(skyTone(), dusk * brightest(air) * 1.5, (1. - brightest(dusk * air) / brightest(air)) * pow(lowness(), 5.) * nearSun);
  vec3 glare = dusk * brightest(air) * (pow(nearSun, 24.) * .2 + pow(nearSun, 900.) * .7);
  skyLight += light * (tone + glare) * smoothstep(-.22, .3, rise);
  cloudLight += light * mix(vec3(1.), dusk, immersion) * smoothstep(-.15, .3, dot(normalize(cloudAt), toLight));
}
vec3 lightAround(vec3 around, vec3 reflected) {
  vec3 light = around * ambient / PI;
  airLight += light;
  skyLight += light * skyTone() * .3;
  cloudLight += light * .6;
  return reflected * ambient;
}
// The share of what is so far off that the air hides, from within it.
float hazeAt(float way) {
  return (1. - exp(-way * brightest(air) * .17 / airHeight)) * immersion;
}
// Wisps are too small to be seen from orbit.
float cloudsOver(vec3 up, float wisps) {
  vec3 sky = turned(up, vec3(0., 1., 0.), weather) * vec3(1., 1.7, 1.);
  vec3 stir = sky * 1.3 + scatter;
  sky += .22 * vec3(billows(stir + 7., 1), billows(stir + 19., 1), billows(stir + 31., 1));
  float thickness = billows(sky * 1.7 + scatter, 6) + clouds * 1.1 - .6;
  if (wisps > 0.) {
    thickness += billows(sky * 14., 6) * wisps * .8;
  }
  return smoothstep(0., .42, thickness) * .95;
}
float wispsAt(float way) {
  return 1. - smoothstep(.25, .9, way);
}
// The clouds are a sphere, which the line from the pixel to the eye may cross. With no mesh, they can't fight the ground for depth.
void findClouds() {
  float along = dot(outward, toEye);
  float squared = along * along - dot(outward, outward) + cloudRadius * cloudRadius;
  float chord = sqrt(max(squared, 0.));
  float crossing = chord - along < fromEye ? chord - along : -chord - along;
  if (clouds > 0. && squared > 0. && crossing > 0. && crossing < fromEye) {
    cloudAt = outward + toEye * crossing;
    float way = fromEye - crossing;
    float thinning = smoothstep(0., .006, way) * smoothstep(0., .002, crossing) * smoothstep(0., .2, chord);
    overcast = cloudsOver(intoOwn(cloudAt) / cloudRadius, wispsAt(way)) * thinning;
  }
}

void paintShell() {
  paint = vec4(0.);
  findClouds();
}
// Where the line of sight passes nearest to the planet.
vec3 nearestPoint() {
  return dot(eye, toEye) > 0. ? outward - toEye * dot(outward, toEye) : eye;
}
vec3 shadeShell(vec3 toLight, vec3 tint) {
  lightAir(toLight, tint, normalize(nearestPoint()));
  return vec3(0.);
}
vec4 finishShell(vec3 lit) {
  vec3 glow = air * airLight * 1.25;
  float density = pow(saturate(1. - (length(nearestPoint()) - 1.) / airHeight), 3.5);
  float cover = saturate(density * sqrt(brightest(glow)));
  // By day the sky hides the stars.
  float skyCover = saturate(brightest(skyLight) * 4.);
  float alpha = mix(cover, skyCover, immersion);
  vec3 sky = mix(glow / brightest(glow) * cover, skyLight, immersion);

  float underside = 1.15 - overcast * overcast * (.25 + billows(intoOwn(cloudAt) * 30., 3) * .4) * step(length(eye), cloudRadius);
  // From space, the layer's edge would stand off the planet's.
  float cloud = overcast * (1. - hazeAt(distance(cloudAt, eye))) * mix(wispsAt(distance(cloudAt, eye) * .5), 1., immersion);
  alpha = mix(alpha, 1., cloud);
  return vec4(mix(sky, cloudLight * underside, cloud) / max(alpha, .0001), alpha);
}`;
