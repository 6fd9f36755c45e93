import type { Gradients } from 'midplay/gradients';
import { type Exported, matrixIn } from 'midplay/scene';
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  RingGeometry,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { buildChunk, vertexCountOf } from '../chunks/build';
import { directionsOf } from '../chunks/lattice';
import { cubeTree } from '../chunks/place';
import { cornerCountOf, writeTriangles } from '../chunks/triangles';
import type { Relief } from '../ground/relief';
import { detailOf, type Planet, planetKind } from '../kind';
import type { PlanetView } from '../planet-view';
import { painterOf } from './painter';

/** The whole globe with so many cells along each face, made on this thread. */
function shapeOf(relief: Relief, cells: number) {
  const each = vertexCountOf(cells);
  const { length: faces } = cubeTree.roots;
  const position = new BufferAttribute(new Float32Array(3 * each * faces), 3);
  const normal = new BufferAttribute(new Float32Array(3 * each * faces), 3);
  const elevations = new Float32Array(each * faces);
  const index = new BufferAttribute(new Uint32Array(cornerCountOf(cells) * faces), 1);
  const triangles = new Uint32Array(cornerCountOf(cells));
  writeTriangles(triangles, cells, 0);
  for (const place of cubeTree.roots) {
    const points = relief.intoNoise(directionsOf(place, cells));
    const values = new Float32Array(points.length / 3);
    relief.source?.field.fill(points, values);
    const built = buildChunk({ ...relief.shape, place, cells, values });
    const first = place.face * each;
    position.set(built.positions, 3 * first);
    normal.set(built.normals, 3 * first);
    elevations.set(built.elevations, first);
    index.set(
      triangles.map((vertex) => first + vertex),
      place.face * triangles.length,
    );
  }
  return { index, position, normal, elevations };
}

function globeOf({ planet, relief }: PlanetView, gradients: Gradients): Mesh {
  const { index, position, normal, elevations } = shapeOf(relief, detailOf(planet) - 1);
  const paint = painterOf(planet, gradients);
  const colors = new Float32Array(position.count * 3);
  const up = new Vector3();
  const facing = new Vector3();
  for (const [vertex, elevation] of elevations.entries()) {
    up.fromBufferAttribute(position, vertex).normalize();
    paint(up, facing.fromBufferAttribute(normal, vertex), elevation).toArray(colors, vertex * 3);
  }
  const geometry = new BufferGeometry()
    .setIndex(index)
    .setAttribute('position', position)
    .setAttribute('normal', normal)
    .setAttribute('color', new BufferAttribute(colors, 3));
  const mesh = new Mesh(geometry, new MeshStandardMaterial({ name: 'Globe', vertexColors: true }));
  mesh.name = 'Globe';
  return mesh;
}

function ringsOf({ inner, outer, gradient, tilt }: NonNullable<Planet['rings']>, gradients: Gradients): Mesh {
  const geometry = new RingGeometry(Math.min(inner, outer), Math.max(inner, outer), 64, 64).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute('position');
  const colors = new BufferAttribute(new Float32Array(position.count * 4), 4);
  const color = new Color();
  for (let vertex = 0; vertex < position.count; vertex++) {
    const radius = Math.hypot(position.getX(vertex), position.getZ(vertex));
    const [r, g, b, alpha] = gradients.sample(gradient, (radius - inner) / (outer - inner));
    color.setRGB(r, g, b, SRGBColorSpace);
    colors.setXYZW(vertex, color.r, color.g, color.b, alpha);
  }
  const material = new MeshStandardMaterial({ name: 'Rings', vertexColors: true, transparent: true, side: DoubleSide });
  const mesh = new Mesh(geometry.setAttribute('color', colors), material);
  mesh.name = 'Rings';
  mesh.rotation.z = MathUtils.degToRad(tilt);
  return mesh;
}

/** A planet as plain meshes with vertex colours: before it has spun, or as it has turned what stands on it. */
export function exportPlanet(id: string, view: PlanetView, gradients: Gradients, isBuiltOn: boolean): Exported {
  const { type, rings, atmosphere, terrain, gas } = view.planet;
  const globe = globeOf(view, gradients);
  if (isBuiltOn) globe.rotation.copy(view.globe.object.rotation);
  const object = new Group().add(globe);
  if (rings && rings.inner !== rings.outer) object.add(ringsOf(rings, gradients));
  const hasWeather = atmosphere.strength > 0 || (type === 'gas' ? gas.swirl : terrain.clouds) > 0;
  return {
    source: { kind: planetKind, id },
    object,
    matrix: matrixIn(view.object),
    leftOut: hasWeather ? 'Planets go without their atmospheres, clouds and storms, which a shader draws.' : undefined,
  };
}
