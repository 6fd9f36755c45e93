import { BufferAttribute, Color, MathUtils, MeshLambertMaterial, PlaneGeometry } from 'three';
import { part } from '../art/parts';
import type { Landscape, Terrain } from './terrain';

/** A round patch that is level whatever the terrain, to build on. */
export interface Clearing {
  x: number;
  y: number;
  z: number;
  radius: number;
}

const cells = 112;
const hollow = new Color('#4f4796');
const plain = new Color('#a596cf');
const crest = new Color('#f0cfd4');

/** The ground's mesh and its height. It is flat until `reshape` gives it a landscape. */
export function createGround(clearings: readonly Clearing[]) {
  let terrain: Terrain = () => 0;

  const heightAt: Terrain = (x, z) => cleared(x, z, terrain(x, z));

  function cleared(x: number, z: number, wild: number): number {
    return clearings.reduce((height, clearing) => {
      const distance = Math.hypot(x - clearing.x, z - clearing.z);
      return MathUtils.lerp(clearing.y, height, MathUtils.smoothstep(distance, clearing.radius, clearing.radius + 10));
    }, wild);
  }

  const geometry = new PlaneGeometry(2, 2, cells, cells).rotateX(-Math.PI / 2);
  const positions = geometry.getAttribute('position');
  const colors = new BufferAttribute(new Float32Array(positions.count * 3), 3);
  geometry.setAttribute('color', colors);
  // Cells are small where the courier walks, and grow towards the horizon.
  const spread = (x: number, z: number) => 118 + Math.max(Math.abs(x), Math.abs(z)) ** 7 * 110;
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const jitter = (seed: number) => (MathUtils.seededRandom(vertex * 2 + seed) - 0.5) * 0.9;
    const x = positions.getX(vertex);
    const z = positions.getZ(vertex);
    positions.setXYZ(vertex, x * spread(x, z) + jitter(0), 0, z * spread(x, z) + jitter(1));
  }

  const mesh = part('Ground', geometry, new MeshLambertMaterial({ vertexColors: true, flatShading: true }));
  mesh.castShadow = false;

  return {
    mesh,
    heightAt,
    reshape(landscape: Landscape) {
      terrain = landscape.at;
      const wild = landscape.over(positions.count, (vertex) => [positions.getX(vertex), positions.getZ(vertex)]);
      const color = new Color();
      for (let vertex = 0; vertex < positions.count; vertex++) {
        const height = cleared(positions.getX(vertex), positions.getZ(vertex), wild[vertex] ?? 0);
        const shade = Math.tanh(height / 3 + (MathUtils.seededRandom(vertex) - 0.5) * 0.3);
        color.lerpColors(plain, shade < 0 ? hollow : crest, Math.abs(shade));
        positions.setY(vertex, height);
        colors.setXYZ(vertex, color.r, color.g, color.b);
      }
      positions.needsUpdate = colors.needsUpdate = true;
      geometry.computeVertexNormals();
      geometry.computeBoundingBox();
      geometry.computeBoundingSphere();
    },
  };
}
