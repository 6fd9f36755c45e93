export const rings = /* glsl */ `
vec4 ringAt(float radius) {
  float across = (radius - ringSpan.x) / ringSpan.y;
  float edge = fwidth(across) + .00001;
  vec4 ring = texture2D(ringMap, vec2(across, .5));
  return vec4(ring.rgb, ring.a * ringSpan.z * saturate(across / edge) * saturate((1. - across) / edge));
}
void paintRings() {
  float radius = length(spot);
  vec4 ring = ringAt(radius);
  float ripple = (radius - ringSpan.x) / ringSpan.y * 90.;
  float grooves = sin(ripple) * sin(ripple * .37 + 1.) + sin(ripple * 2.3) * .5;
  paint = vec4(ring.rgb * (1. + grooves * .11 * saturate(1.5 - fwidth(ripple))), ring.a);
}
// Rings are dust, which is as bright from either side and at any angle, so they take their light as the air does.
vec3 shadeRings(vec3 toLight, vec3 tint) {
  float behind = min(dot(outward, toLight), 0.);
  airLight += tint / PI * smoothstep(.97, 1.03, length(outward - toLight * behind)) * .8;
  return vec3(0.);
}
vec4 finishRings(vec3 lit) {
  return vec4(paint.rgb * airLight, paint.a);
}`;
