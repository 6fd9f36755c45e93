import { type Container, Graphics, type PointData, type Rectangle } from 'pixi.js';

function glow(radius: number, tint: string) {
  const light = new Graphics({ tint });
  for (let ring = 1; ring <= 6; ring++)
    light.circle(0, 0, radius * (1 + ring * 0.4)).fill({ color: '#ffffff', alpha: 0.04 });
  return light.circle(0, 0, radius).fill('#ffffff');
}

const wasp = () => new Graphics().star(0, 0, 7, 24, 13).fill('#ff5d73').circle(0, 0, 7).fill('#0b1f26');
const distance = (a: PointData, b: PointData) => Math.hypot(a.x - b.x, a.y - b.y);

/** A firefly follows the pointer to catch sparks, among wasps. */
export function createGame(stage: Container, screen: Rectangle) {
  const rules = { speed: 420, waspSpeed: 0.35, fade: 4, sting: 70, spark: 15 };
  const state = { health: 100, score: 0 };
  const aim = { x: 0, y: 0 };
  const spark = stage.addChild(glow(8, '#7df0ff'));
  const firefly = stage.addChild(glow(16, '#ffe27a'));
  const wasps = Array.from({ length: 5 }, () => stage.addChild(wasp()));
  let time = 0;

  /** A place on one of many wandering paths that fill the screen. */
  const wander = (path: number, along: number) => ({
    x: screen.width * (0.5 + 0.42 * Math.sin(along * (1 + path * 0.13) + path * 2.4 + 1)),
    y: screen.height * (0.5 + 0.36 * Math.cos(along * (1.7 - path * 0.11) + path * 1.3)),
  });

  function restart() {
    Object.assign(state, { health: 100, score: 0 });
    Object.assign(aim, { x: screen.width / 2, y: screen.height / 2 });
    firefly.position.copyFrom(aim);
  }

  function simulate(seconds: number) {
    const share = Math.min((rules.speed * seconds) / distance(firefly, aim), 1) || 0;
    firefly.position.set(firefly.x + (aim.x - firefly.x) * share, firefly.y + (aim.y - firefly.y) * share);
    time += seconds * rules.waspSpeed;
    for (const [index, wasp] of wasps.entries()) {
      wasp.position.copyFrom(wander(index, time));
      wasp.rotation = time * 6;
    }
    spark.position.copyFrom(wander(9, state.score * 2.1));

    const stings = wasps.filter((wasp) => distance(wasp, firefly) < 38).length;
    state.health = Math.max(state.health - (rules.fade + stings * rules.sting) * seconds, 0);
    if (distance(spark, firefly) < 30)
      Object.assign(state, { score: state.score + 1, health: Math.min(state.health + rules.spark, 100) });
    firefly.scale.set(0.5 + state.health / 200);
  }

  restart();
  simulate(0);
  return { rules, state, aim, firefly, spark, restart, simulate };
}
