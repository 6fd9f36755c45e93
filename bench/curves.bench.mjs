import { createMidplay } from 'midplay';
import { curveKind, curves, placeAlongCurve } from 'midplay/curves';
import { BoxGeometry, CubicBezierCurve3, CurvePath, InstancedMesh, Mesh, Object3D, Scene, Vector3 } from 'three';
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
const place =
  (rule, closed = false) =>
  (round) =>
    placeAlongCurve(dressed(round, rule, closed), 'rule', bounds);

const count = 10_000;
const mesh = new InstancedMesh(new BoxGeometry(), undefined, count);

function placeWithThree(round, random) {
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
    prop.lookAt(path.getTangentAt(along, target).add(prop.position));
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
]) {
  const times = await race(
    { three: (round) => placeWithThree(round, rule.random), ours: place({ count, ...rule }) },
    often,
  );
  report(`10,000 ${name} props`, times.ours, 'ms');
  report(`10,000 ${name} props, against three.js's CurvePath`, times.three / times.ours, '× as fast', { atLeast });
}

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
