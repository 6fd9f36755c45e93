import { type Camera, type Matrix4, Ray, Sphere, Vector3 } from 'three';

/** What a camera needs of a globe of radius 1, in the globe's own space. */
export interface Viewpoint {
  readonly eye: Vector3;
  readonly ahead: Vector3;
  /** How many times larger it shows things than a lens of 50° does. */
  readonly zoom: number;
  /** The angle from `ahead` to a corner of its picture. */
  readonly cone: number;
}

/** The tangent of half of 50°. */
const usualReach = 0.4663;
/** How far back an orthographic camera is taken to stand, in radii or in heights of its picture. */
const flatDistance = 100;

/** A wider lens gets its detail all round, so that turning needs nothing new. */
export const isTelephoto = ({ zoom }: Viewpoint): boolean => zoom > 1.6;

export function viewpointOf(camera: Camera, toGlobe: Matrix4): Viewpoint {
  const { matrixWorld, projectionMatrix } = camera;
  const eye = new Vector3().setFromMatrixPosition(matrixWorld).applyMatrix4(toGlobe);
  const ahead = new Vector3(0, 0, -1).transformDirection(matrixWorld).transformDirection(toGlobe);
  let across = Math.abs(1 / projectionMatrix.elements[0]);
  let down = Math.abs(1 / projectionMatrix.elements[5]);
  if ('isOrthographicCamera' in camera) {
    const scale = toGlobe.getMaxScaleOnAxis();
    const distance = flatDistance * Math.max(down * scale, 1);
    eye.addScaledVector(ahead, -eye.dot(ahead) - distance);
    across *= scale / distance;
    down *= scale / distance;
  }
  return { eye, ahead, zoom: usualReach / down, cone: Math.atan(Math.hypot(across, down)) };
}

/** A point whose ground is about as high as that which needs the most detail. */
export function focusOf(viewpoint: Viewpoint): Vector3 {
  const { eye, ahead } = viewpoint;
  const isFar = isTelephoto(viewpoint) && eye.length() > 2;
  return (isFar && new Ray(eye, ahead).intersectSphere(new Sphere(new Vector3(), 1), new Vector3())) || eye;
}

/** Whether a camera that was `clearance` above the ground at one has moved too little to need anything else at the other. */
export function isAbout(a: Viewpoint, b: Viewpoint, clearance: number): boolean {
  const slack = 0.1 / Math.max(a.zoom, 1);
  const hasTurned = isTelephoto(a) && a.ahead.angleTo(b.ahead) > slack;
  return !hasTurned && a.eye.distanceTo(b.eye) <= clearance * slack && Math.abs(a.zoom / b.zoom - 1) < 0.1;
}
