/**
 * Binary32 is too coarse to place a vertex from the centre of a large planet, so it is placed from an anchor beside the
 * camera. One that isn't where this draw would put it, as for a clone or an eye of a headset, is done without.
 */
export const anchoring = /* glsl */ `
vec3 placeInView(vec3 own, vec3 residue, vec3 seenX, vec3 seenY, vec3 seenZ, vec3 seenCentre) {
  vec3 rough = seenCentre + seenX * anchor.x + seenY * anchor.y + seenZ * anchor.z;
  vec3 start = distance(rough, anchorSeen) < length(seenX) * .000002 ? anchorSeen : rough;
  vec3 way = (own - anchor) + residue;
  return start + (seenX * way.x + seenY * way.y + seenZ * way.z);
}`;
