/** How a globe is turned, in radians, and how much of the view's height it fills. */
export interface Pose {
  readonly spin: number;
  readonly tilt: number;
  readonly size: number;
}

/**
 * The place in a sphere's grid that shows at a point of the view, which runs from −1 to 1 with y up, and how squarely
 * the surface faces the viewer there. Undefined off the globe.
 */
export function onGlobe({ spin, tilt, size }: Pose, viewX: number, viewY: number) {
  const x = viewX / size;
  const y = viewY / size;
  const facing = Math.sqrt(1 - x * x - y * y);
  if (!(facing >= 0)) return undefined;
  const north = y * Math.cos(tilt) + facing * Math.sin(tilt);
  const turns = (spin - Math.atan2(x, facing * Math.cos(tilt) - y * Math.sin(tilt))) / (2 * Math.PI);
  return { u: turns - Math.floor(turns), v: Math.acos(Math.min(Math.max(north, -1), 1)) / Math.PI, facing };
}

/** Wraps a picture by latitude and longitude round a ball. Turning it takes no new samples. */
export function wrapGlobe(map: ImageData, pose: Pose, side: number): ImageData {
  const globe = new ImageData(side, side);
  const from = map.data;
  const to = globe.data;
  for (let pixel = 0; pixel < side * side; pixel++) {
    const place = onGlobe(pose, (2 * (pixel % side) + 1) / side - 1, 1 - (2 * Math.floor(pixel / side) + 1) / side);
    if (!place) continue;
    const source = 4 * (Math.round(place.v * (map.height - 1)) * map.width + Math.round(place.u * (map.width - 1)));
    const light = 0.4 + 0.6 * place.facing;
    for (let channel = 0; channel < 3; channel++) to[4 * pixel + channel] = (from[source + channel] ?? 0) * light;
    to[4 * pixel + 3] = (from[source + 3] ?? 0) * Math.min(place.facing * 8, 1);
  }
  return globe;
}
