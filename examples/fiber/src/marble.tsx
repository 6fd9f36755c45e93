import { useFrame } from '@react-three/fiber';
import { objects } from 'midplay/objects';
import { useFeature, useTune } from 'midplay/react/fiber';
import { useEffect, useRef, useState } from 'react';
import { type Mesh, type Object3D, Vector3 } from 'three';

const islandRadius = 7.4;

function useHeldKeys(): ReadonlySet<string> {
  const [held] = useState(() => new Set<string>());
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', ({ code }) => held.add(code), listening);
    addEventListener('keyup', ({ code }) => held.delete(code), listening);
    return () => listening.abort();
  }, [held]);
  return held;
}

export function Marble({ onCount }: { onCount(gemsLeft: number): void }) {
  const mesh = useRef<Mesh>(null);
  const [body] = useState(() => ({ position: new Vector3(0, 0.5, 0), velocity: new Vector3() }));
  const held = useHeldKeys();
  const { push, drag } = useTune(
    'marble',
    { push: 14, drag: 1.5 },
    { push: { min: 0, max: 40 }, drag: { min: 0, max: 5 } },
  );

  // The body places the mesh in every frame, so an edit has to move the body.
  function move(object: Object3D, to: { position: Vector3 }) {
    if (object === mesh.current) body.position.copy(to.position);
    return object === mesh.current;
  }
  useFeature(({ scene }) => objects({ scene, move }));

  // `delta` is 0 while the editor has paused the game.
  useFrame(({ scene }, delta) => {
    const seconds = Math.min(delta, 0.05);
    const along = (more: string, less: string) => (Number(held.has(more)) - Number(held.has(less))) * push * seconds;
    body.velocity.add({ x: along('ArrowRight', 'ArrowLeft'), y: 0, z: along('ArrowDown', 'ArrowUp') });
    body.position.addScaledVector(body.velocity.multiplyScalar(Math.exp(-drag * seconds)), seconds);
    if (body.position.length() > islandRadius && body.velocity.dot(body.position) > 0) body.velocity.negate();
    mesh.current?.position.copy(body.position);

    const gems = scene.children.filter(({ userData, visible }) => userData.isGem && visible);
    for (const gem of gems) gem.visible = seconds === 0 || gem.position.distanceTo(body.position) > 0.9;
    onCount(gems.length);
  });

  return (
    <mesh ref={mesh} position={[0, 0.5, 0]} castShadow>
      <sphereGeometry args={[0.5]} />
      <meshStandardMaterial color="#5c6cff" roughness={0.25} />
    </mesh>
  );
}
