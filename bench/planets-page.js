import { createMidplay } from 'midplay';
import { gradientKind } from 'midplay/gradients';
import { noiseKind } from 'midplay/noise';
import { planets } from 'midplay/planets';
import { world } from 'midplay/world';
import { BoxGeometry, Mesh, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';

const radius = 10_000;
const keys = Array.from({ length: 8 }, (_, index) => ({ time: index / 7, color: `#2040${index}f` }));
const renderer = new WebGLRenderer();
renderer.setSize(16, 9);

/** Times some change until its meshes arrive. A chain of messages runs meanwhile, and its longest gap is the longest task. */
function timeRebuild(sky, change) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    let [first, final, longest, last] = [0, 0, 0, start];
    const stop = sky.on('change', () => {
      first ||= performance.now() - start;
      if (sky.isReady) final = performance.now() - start;
    });
    port1.onmessage = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (!final) return port2.postMessage(0);
      stop();
      resolve({ first, final, longest });
    };
    change();
    port2.postMessage(0);
  });
}

async function start(graph, detail, more = {}) {
  const terrain = { noise: 'land', ocean: 'sea', biomes: { all: { gradient: 'sea' } } };
  const records = {
    noise: { land: graph },
    gradients: { sea: { space: 'oklab', keys } },
    planets: { home: { radius, detail, terrain, atmosphere: { strength: 0 } } },
    ...more,
  };
  const level = { format: 'midplay', version: 1, game: 'bench', records };
  const midplay = await createMidplay({ game: 'bench', level, storage: 'memory' });
  const scene = new Scene();
  const camera = new PerspectiveCamera(50, 16 / 9, 0.1, 1e5);
  const sky = midplay.use(planets({ scene }));
  const change = (kind, id, fields) => {
    midplay.document.edit('Change', (tx) => tx.change(kind, id, fields));
    midplay.update(0);
  };
  /** What a renderer does for the planet before it draws, which in software would take the cores from the workers. */
  function offer() {
    scene.updateMatrixWorld();
    camera.updateMatrixWorld();
    scene.traverse((node) => node.isLOD && node.update(camera));
  }
  function stand(up, height) {
    camera.position.copy(up).multiplyScalar(radius + Math.max(sky.heightAt('home', up), 0) + height);
    offer();
  }
  const cold = await timeRebuild(sky, () => {});
  return { midplay, scene, camera, sky, change, offer, stand, cold };
}

const spots = Array.from({ length: 7 }, (_, at) => new Vector3().setFromSphericalCoords(1, 0.5 + at * 0.33, at * 2.4));

/** The shortest edge of the triangle that is drawn under a direction. */
function cellUnder(sky, up) {
  const point = new Vector3();
  let [nearest, cell] = [Infinity, 0];
  sky.root.traverse(({ name, geometry }) => {
    const { position } = name === 'Ground' ? geometry.attributes : {};
    for (let at = 0; at < (position?.count ?? 0) - 1; at += 1) {
      const distance = point.fromBufferAttribute(position, at).normalize().distanceTo(up);
      const step =
        distance < nearest ? point.distanceTo(new Vector3().fromBufferAttribute(position, at + 1).normalize()) : 0;
      // The last of a row is far from the next.
      if (step > 0 && (at + 1) % Math.sqrt(position.count) > 0) [nearest, cell] = [distance, step];
    }
  });
  return cell * radius;
}

window.measureDetail = async (graph, detail) => {
  const { midplay, scene, camera, sky, stand } = await start(graph, detail);
  function trianglesTowards(target, up) {
    camera.up.copy(up);
    camera.lookAt(target);
    renderer.render(scene, camera);
    return renderer.info.render.triangles;
  }
  const visits = [];
  for (const up of spots) {
    const east = new Vector3(0, 1, 0).cross(up).normalize();
    stand(up, 1.5 * radius);
    if (!sky.isReady) await timeRebuild(sky, () => {});
    const orbit = { triangles: trianglesTowards(new Vector3(), east), cell: cellUnder(sky, up) };
    const landing = await timeRebuild(sky, () => stand(up, 1.7));
    const round = [0, 1, 2, 3].map((turn) =>
      trianglesTowards(
        east
          .clone()
          .applyAxisAngle(up, (turn * Math.PI) / 2)
          .add(camera.position),
        up,
      ),
    );
    visits.push({ orbit, landing, ground: { triangles: Math.max(...round), cell: cellUnder(sky, up) } });
  }
  midplay.dispose();
  return visits;
};

window.measureEdits = async (graph, node, detail) => {
  const { midplay, sky, change, stand, cold } = await start(graph, detail);
  let seed = 0;
  async function reseed() {
    const edits = [];
    while (edits.length < 5)
      edits.push(
        await timeRebuild(sky, () => change(noiseKind, 'land', { nodes: { [node]: { params: { seed: ++seed } } } })),
      );
    return edits;
  }
  const orbit = await reseed();
  let meshes = 0;
  const stop = sky.on('change', () => meshes++);
  const recolours = Array.from({ length: 41 }, (_, step) => {
    const start = performance.now();
    change(gradientKind, 'sea', { keys: keys.with(0, { time: step / 500, color: '#ffffff' }) });
    return performance.now() - start;
  });
  await new Promise((resume) => setTimeout(resume, 200));
  stop();
  await timeRebuild(sky, () => stand(spots[2], 30));
  const ground = await reseed();
  midplay.dispose();
  return { cold, orbit, ground, recolours, meshes };
};

window.measureTurning = async (graph, count) => {
  const parent = { kind: 'planets', id: 'home' };
  const prop = (at) => ({
    prefab: 'hut',
    parent,
    position: new Vector3().setFromSphericalCoords(radius, at, at * 2.4).toArray(),
  });
  const props = Object.fromEntries(Array.from({ length: count }, (_, at) => [at, prop(at)]));
  const { midplay, scene, offer } = await start(graph, 32, { props });
  midplay.use(world({ scene, prefabs: { hut: new Mesh(new BoxGeometry()) } }));
  const frames = Array.from({ length: 60 }, () => {
    const start = performance.now();
    midplay.update(1 / 60);
    offer();
    return performance.now() - start;
  });
  midplay.dispose();
  return frames;
};
