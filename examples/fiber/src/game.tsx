import { Canvas } from '@react-three/fiber';
import { Midplay, usePaused } from 'midplay/react/fiber';
import { useState } from 'react';
import { Island } from './island';
import { Marble } from './marble';

export function Game() {
  const [gemsLeft, setGemsLeft] = useState<number>();
  const advice = gemsLeft === 0 ? 'You found them all!' : `${gemsLeft ?? ''} gems left · the arrows roll · \` edits`;
  return (
    <>
      <Canvas shadows="percentage" camera={{ position: [0, 11, 15], fov: 45 }}>
        <Midplay />
        <Island />
        <Marble onCount={setGemsLeft} />
      </Canvas>
      <p>{usePaused() ? 'Paused' : advice}</p>
    </>
  );
}
