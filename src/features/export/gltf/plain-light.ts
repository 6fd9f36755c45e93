import { matrixIn } from 'midplay/scene';
import { DirectionalLight, type Light, MathUtils, Matrix4, type Object3D, PointLight, SpotLight, Vector3 } from 'three';

const isPoint = (light: Light): light is PointLight => 'isPointLight' in light;
const isSpot = (light: Light): light is SpotLight => 'isSpotLight' in light;

function blankOf(light: Light): (Light & { target?: Object3D }) | undefined {
  if (isPoint(light)) return new PointLight(undefined, 1, light.distance);
  if (!isSpot(light)) return 'isDirectionalLight' in light ? new DirectionalLight() : undefined;
  // glTF's inner cone must be narrower than the outer.
  const angle = MathUtils.clamp(light.angle, 0.001, Math.PI / 2);
  return new SpotLight(undefined, 1, light.distance, angle, MathUtils.clamp(light.penumbra, 0.001, 1));
}

/** A light of a type that glTF has, which shines along its own -z. */
export function plainLight(light: Light): Light | undefined {
  const plain = blankOf(light);
  if (!plain) return undefined;
  const brightest = Math.max(1, ...light.color.toArray());
  plain.color.copy(light.color).multiplyScalar(1 / brightest);
  plain.intensity = Math.max(light.intensity * brightest, 0);
  if (plain.target) plain.add(plain.target.translateZ(-1));
  return plain;
}

/** What turns -z towards a light's target, in the light's own axes. */
export function aimOf(light: Light & { target?: Object3D }): Matrix4 {
  const { target } = light;
  if (!target) return new Matrix4();
  const aim = new Vector3().setFromMatrixPosition(matrixIn(target, light));
  return new Matrix4().lookAt(new Vector3(), aim, new Vector3(0, 1, 0));
}
