import { BoxGeometry, Group, LOD, Mesh, PointLight, Scene } from 'three';

const block = (width, height, depth, x = 0) => new Mesh(new BoxGeometry(width, height, depth).translate(x, 0.4, 0));

const createPrefabs = () => ({
  fence: block(2, 1, 0.2, 1),
  wall: block(3.1, 2, 0.6),
  post: block(0.3, 1.4, 0.3),
  bush: block(1, 1, 1.2),
  rock: block(2, 1, 1.5, -3),
  lamp: new Group().add(block(0.5, 3, 0.5), new PointLight().translateY(9)),
  tree: new LOD().addLevel(block(1, 4, 1), 0).addLevel(block(1.5, 3, 1.5), 50),
});

/** Hills on an island. */
const ground = (x, z) => (Math.hypot(x, z) > 75 ? undefined : 4 * Math.sin(x / 9) * Math.cos(z / 7));

/**
 * Where a level's props stand, by the rule or the prop that placed them: how many of each prefab, and each cell of
 * their matrices as a mean that weighs no two neighbours alike. It uses only what the first release offered.
 */
export async function placementsOf({ createMidplay, curves }, level) {
  const midplay = await createMidplay({ game: level.game, level });
  const paths = midplay.use(curves({ scene: new Scene(), prefabs: createPrefabs(), ground }));
  const bySource = new Map();
  for (const { source, prefab, matrix } of paths.instances()) {
    const key = [source.kind, source.id, source.rule].join(' ').trim();
    const found = bySource.get(key) ?? { counts: {}, cells: Array(16).fill(0), total: 0 };
    found.counts[prefab] = (found.counts[prefab] ?? 0) + 1;
    const weight = 1 + (found.total++ % 7) + prefab.length;
    for (const [cell, value] of matrix.elements.entries()) found.cells[cell] += value * weight;
    bySource.set(key, found);
  }
  midplay.dispose();
  const summary = ({ counts, cells }) => ({ counts, cells: cells.slice(0, 15).map((sum) => sum / cells[15]) });
  return Object.fromEntries([...bySource].map(([key, found]) => [key, summary(found)]));
}
