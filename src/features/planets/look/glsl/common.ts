/**
 * Noise here only stirs colours, pixel by pixel. The shape of the land comes from the planet's graph.
 * ../biome-at.ts repeats what moves the biomes' borders.
 */
export const common = /* glsl */ `
float hashOf(vec3 cell) {
  vec3 p = fract(cell * vec3(.1317, .1193, .1709) + .31);
  p += dot(p, p.zxy + 27.41);
  return fract((p.x + p.z) * p.y);
}
float valueNoise(vec3 p) {
  vec3 c = floor(p);
  vec3 f = p - c;
  f *= f * (3. - 2. * f);
  vec2 o = vec2(0., 1.);
  vec4 z = mix(
    vec4(hashOf(c), hashOf(c + o.yxx), hashOf(c + o.xyx), hashOf(c + o.yyx)),
    vec4(hashOf(c + o.xxy), hashOf(c + o.yxy), hashOf(c + o.xyy), hashOf(c + 1.)), f.z);
  vec2 y = mix(z.xy, z.zw, f.y);
  return mix(y.x, y.y, f.x) * 2. - 1.;
}
float billows(vec3 start, int octaves) {
  vec3 p = start;
  float sum = 0.;
  float weight = .55;
  for (int i = 0; i < octaves; i++) {
    p = vec3(dot(p, vec3(2., -1., 2.)), dot(p, vec3(2., 2., -1.)), dot(p, vec3(-1., 2., 2.))) * .72;
    sum += valueNoise(p) * weight;
    weight *= .55;
  }
  return sum;
}
vec3 turned(vec3 p, vec3 axis, float angle) {
  return mix(axis * dot(p, axis), p, cos(angle)) + cross(axis, p) * sin(angle);
}
float brightest(vec3 tint) {
  return max(max(tint.r, tint.g), max(tint.b, .0001));
}
vec3 intoView(vec3 own) {
  return axisX * own.x + axisY * own.y + cross(axisX, axisY) * own.z;
}
vec3 intoOwn(vec3 seen) {
  return vec3(dot(seen, axisX), dot(seen, axisY), dot(seen, cross(axisX, axisY)));
}
// The axes are those of the model-view matrix, ground is the grain's place and the elevation, and isFlat is 1 without perspective.
void begin(vec3 own, vec3 seen, vec3 seenX, vec3 seenY, vec3 seenNormal, vec3 ground, float isFlat) {
  float radius = length(seenX);
  spot = own;
  axisX = seenX / radius;
  axisY = seenY / radius;
  facing = seenNormal;
  grainAt = ground.xy;
  elevation = ground.z;
  toEye = mix(-normalize(seen), vec3(0., 0., 1.), isFlat);
  fromEye = mix(length(seen) / radius, 100., isFlat);
  outward = intoView(spot);
  eye = outward + toEye * fromEye;
  immersion = 1. - smoothstep(.4, 1.3, (length(eye) - 1.) / airHeight);
  matte = 1.;
  wet = 0.;
  overcast = 0.;
  cloudAt = outward;
  airLight = vec3(0.);
  skyLight = vec3(0.);
  cloudLight = vec3(0.);
}`;
