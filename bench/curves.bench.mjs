import { createMidplay } from 'midplay';
import { curveKind, curves, meshGround, placeAlongCurve } from 'midplay/curves';
import {
  BoxGeometry,
  CubicBezierCurve3,
  CurvePath,
  InstancedMesh,
  Mesh,
  Object3D,
  PlaneGeometry,
  Raycaster,
  Scene,
  Vector3,
} from 'three';
import { race, report } from './measure.mjs';

/** A winding loop of 17 knots, with one of them moved in each round. */
function knotsFor(round) {
  return Array.from({ length: 17 }, (_, index) => {
    const angle = (index / 17) * 2 * Math.PI;
    const radius = 200 + 30 * Math.sin(index * 2.4) + (index === 8 ? round % 10 : 0);
    const out = [-25 * Math.sin(angle), 2 * Math.cos(index), 25 * Math.cos(angle)];
    const position = [radius * Math.cos(angle), 5 * Math.sin(index), radius * Math.sin(angle)];
    return { position, in: out.map((part) => -part), out };
  });
}

const bounds = { post: { min: [-0.5, 0, -0.1], max: [0.5, 1, 0.1] } };
const dressed = (round, rule, closed) => ({
  closed,
  knots: knotsFor(round),
  rules: { rule: { prefabs: [{ id: 'post' }], ...rule } },
});
const road = {
  knots: [
    [-300, 0, -40],
    [300, 0, 60],
  ].map((position) => ({ position })),
};
const place =
  (rule, closed = false) =>
  (round) =>
    placeAlongCurve(dressed(round, rule, closed), 'rule', bounds, { ground: hills, curves: { road } });

const count = 10_000;
const mesh = new InstancedMesh(new BoxGeometry(), undefined, count);

const hills = (x, z) => 3 * Math.sin(x / 11) * Math.cos(z / 13);

function placeWithThree(round, { random, ground }, heightAt = hills) {
  const knots = knotsFor(round);
  const point = ({ position }, handle = [0, 0, 0]) => new Vector3(...position).add(new Vector3(...handle));
  const path = new CurvePath();
  for (const [index, to] of knots.slice(1).entries()) {
    const from = knots[index];
    path.add(new CubicBezierCurve3(point(from), point(from, from.out), point(to, to.in), point(to)));
  }
  const [prop, target] = [new Object3D(), new Vector3()];
  const spread = (reach) => (Math.random() * 2 - 1) * reach;
  for (let index = 0; index < count; index++) {
    const along = index / (count - 1);
    path.getPointAt(along, prop.position);
    path.getTangentAt(along, target);
    if (ground) {
      prop.position.y = heightAt(prop.position.x, prop.position.z);
      target.y = 0;
    }
    prop.lookAt(target.add(prop.position));
    if (random) {
      prop.rotateX(spread(0.2)).rotateY(spread(Math.PI)).rotateZ(spread(0.2));
      prop.position.add(target.set(spread(1), spread(0.5), spread(1)));
      prop.scale.setScalar(1 + spread(0.3));
    }
    prop.updateMatrix();
    mesh.setMatrixAt(index, prop.matrix);
  }
}

const random = { rotation: [10, 180, 10], horizontal: 1, vertical: 0.5, scale: 0.3 };
const often = { rounds: 61, warmUp: 20 };
for (const [name, rule, atLeast] of [
  ['aligned', {}, 8],
  ['random', { random }, 6],
  ['upright, dropped', { ground: 'upright' }, 8],
]) {
  const times = await race({ three: (round) => placeWithThree(round, rule), ours: place({ count, ...rule }) }, often);
  report(`10,000 ${name} props`, times.ours, 'ms');
  report(`10,000 ${name} props, against three.js's CurvePath`, times.three / times.ours, '× as fast', { atLeast });
}

const land = new Mesh(new PlaneGeometry(600, 600, 16, 16).rotateX(-Math.PI / 2));
const { position: vertices } = land.geometry.attributes;
for (let at = 0; at < vertices.count; at++) vertices.setY(at, hills(vertices.getX(at), vertices.getZ(at)));
const caster = new Raycaster(new Vector3(), new Vector3(0, -1, 0));
function castDown(x, z) {
  caster.ray.origin.set(x, 100, z);
  return caster.intersectObject(land)[0].point.y;
}
const ground = meshGround(land);
const onMesh = await race({
  three: (round) => placeWithThree(round, { ground: 'upright' }, castDown),
  ours: (round) => placeAlongCurve(dressed(round, { count, ground: 'upright' }), 'rule', bounds, { ground }),
});
report('10,000 upright props on a mesh of 512 triangles', onMesh.ours, 'ms');
report('the same, against CurvePath and Raycaster', onMesh.three / onMesh.ours, '× as fast', { atLeast: 8 });

const sifted = await race(
  { plain: place({ count }), clear: place({ count, keepClear: [{ curve: 'road', distance: 8 }] }) },
  often,
);
report('10,000 aligned props that keep clear of a road, against without', sifted.clear / sifted.plain, '× the time');

const modes = {
  count: (times) => ({ count: 5000 * times }),
  spacing: (times) => ({ spacing: 0.28 / times }),
  fit: (times) => ({ scale: 0.28 / times }),
  fill: (times) => ({ density: 0.04 * times, minDistance: 2 / Math.sqrt(times) }),
};
for (const [mode, sized] of Object.entries(modes)) {
  const times = await race({ few: place({ mode, ...sized(1) }, true), many: place({ mode, ...sized(10) }, true) });
  report(`${mode}: 50,000 props against 5,000`, times.many / times.few, '× the time', { atMost: 12 });
}

/** A frame of dragging one knot of a 1,000-prop curve, in a level of so many such curves. */
async function dragAmong(others) {
  const midplay = await createMidplay({ game: 'bench' });
  midplay.use(curves({ scene: new Scene(), prefabs: { post: new Mesh(new BoxGeometry()) } }));
  midplay.document.edit('Add curves', (tx) => {
    for (let index = 0; index < others; index++) tx.add(curveKind, `curve${index}`, dressed(0, { count: 1000 }, false));
  });
  const gesture = midplay.document.begin('Move knot');
  return (round) => {
    gesture.preview((tx) => tx.change(curveKind, 'curve0', { knots: knotsFor(round) }));
    midplay.update(0);
  };
}
const drags = await race({ alone: await dragAmong(1), crowded: await dragAmong(100) }, often);
report('a frame of dragging a 1,000-prop curve among 100 such curves', drags.crowded, 'ms');
report('the same, against a level with only that curve', drags.crowded / drags.alone, '× the time');

const fillKnots = (round) => dressed(round, { mode: 'fill', density: 0.8, ground: 'upright' }, true);
const filled = await createMidplay({ game: 'bench' });
const forest = filled.use(
  curves({ scene: new Scene(), prefabs: { post: new Mesh(new BoxGeometry()) }, ground: hills }),
);
let gesture;
const fills = await race({
  whole(round) {
    filled.document.edit('Fill', (tx) => tx.set(curveKind, 'forest', [], fillKnots(round)));
    filled.update(0);
  },
  // The first step also takes the whole fill away.
  first(round) {
    gesture = filled.document.begin('Move knot');
    gesture.preview((tx) => tx.change(curveKind, 'forest', { knots: knotsFor(round + 3) }));
    filled.update(0);
  },
  step(round) {
    gesture.preview((tx) => tx.change(curveKind, 'forest', { knots: knotsFor(round + 6) }));
    filled.update(0);
  },
});
gesture.commit();
filled.update(0);
report(`placing a fill of ${forest.instances().length.toLocaleString('en')} props`, fills.whole, 'ms');
report('a step of dragging one of its knots, against that', fills.step / fills.whole, '× the time', { atMost: 0.1 });
report('the first step', fills.first / fills.whole, '× the time', { atMost: 0.1 });
