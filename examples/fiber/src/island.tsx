import { useTune } from 'midplay/react';

const around = (count: number, radius: number, turn = 0) =>
  Array.from({ length: count }, (_, index): [number, number, number] => {
    const angle = ((index + turn) / count) * Math.PI * 2;
    return [Math.sin(angle) * radius, 0, Math.cos(angle) * radius];
  });

export function Island() {
  const { sky, sun } = useTune('day', { sky: '#ffd9b8', sun: 2.4 }, { sky: {}, sun: { min: 0, max: 6 } });
  return (
    <>
      <color attach="background" args={[sky]} />
      <hemisphereLight args={['#fff3e0', '#8a6fb0', 1.6]} />
      <directionalLight position={[6, 12, 4]} intensity={sun} castShadow>
        <orthographicCamera attach="shadow-camera" args={[-10, 10, 10, -10]} />
      </directionalLight>
      <mesh position={[0, -0.25, 0]} receiveShadow>
        <cylinderGeometry args={[8, 8, 0.5, 12]} />
        <meshStandardMaterial color="#8fd3a0" flatShading />
      </mesh>
      <mesh position={[0, -3, 0]}>
        <cylinderGeometry args={[7.8, 2, 5, 12]} />
        <meshStandardMaterial color="#a9806f" flatShading />
      </mesh>
      {around(7, 6.6, 0.5).map((position) => (
        <Tree key={position.join()} position={position} />
      ))}
      {around(5, 4).map(([x, , z]) => (
        <mesh key={`${x} ${z}`} position={[x, 0.6, z]} userData={{ isGem: true }} castShadow>
          <octahedronGeometry args={[0.45]} />
          <meshStandardMaterial color="#ff5c8a" emissive="#7a1040" flatShading />
        </mesh>
      ))}
    </>
  );
}

function Tree({ position }: { position: [number, number, number] }) {
  return (
    <group position={position}>
      <mesh position={[0, 0.4, 0]} castShadow>
        <cylinderGeometry args={[0.18, 0.24, 0.8, 6]} />
        <meshStandardMaterial color="#7b5544" flatShading />
      </mesh>
      <mesh position={[0, 1.7, 0]} castShadow>
        <coneGeometry args={[0.9, 2, 7]} />
        <meshStandardMaterial color="#3f9a7a" flatShading />
      </mesh>
    </group>
  );
}
