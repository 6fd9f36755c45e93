import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import type { Camera } from 'three';
import { holdClock } from './clock';
import { useMidplay } from './context';
import { lendView } from './lend-view';
import { useAnswer } from './state';

export interface DriverProps {
  /** With `false`, Fiber's clock runs on while the game is paused, and the game holds itself still by `usePaused`. */
  readonly stopsClock?: boolean;
}

// Any priority above 0 takes the rendering from Fiber, so these are used only while the editor is open.
const beforeRenders = Number.MIN_VALUE;
const afterRenders = Number.MAX_SAFE_INTEGER;
const ownPriorities = 2;

const isCamera = (camera: object | undefined): camera is Camera => camera !== undefined && 'isCamera' in camera;

/** Tells Midplay what the canvas draws with, and gives it its turns in each frame. */
export function Driver({ stopsClock = true }: DriverProps): null {
  const midplay = useMidplay();
  const isOpen = useAnswer(({ isOpen }) => isOpen);
  const gl = useThree(({ gl }) => gl);
  const scene = useThree(({ scene }) => scene);
  const camera = useThree(({ camera }) => camera);
  const invalidate = useThree(({ invalidate }) => invalidate);
  const borrowed = useRef<{ clock?(): void; view?(): void; lastFrame?: number }>({}).current;

  function giveBack(name: 'clock' | 'view') {
    borrowed[name]?.();
    borrowed[name] = undefined;
  }

  useEffect(() => midplay.setView({ camera }), [midplay, camera]);
  useEffect(() => {
    const stop = midplay.on('frame', () => invalidate());
    midplay.setView({ renderer: gl, scene });
    return () => {
      stop();
      midplay.setView({ renderer: null });
      giveBack('clock');
      giveBack('view');
    };
  }, [midplay, gl, scene, invalidate]);

  useFrame(
    (state, delta) => {
      // The editor's camera flies on while the clock is held.
      const now = performance.now();
      const seconds = borrowed.clock ? (now - (borrowed.lastFrame ?? now)) / 1000 : delta;
      borrowed.lastFrame = now;
      giveBack('clock');
      giveBack('view');
      midplay.update(seconds);
      if (stopsClock && midplay.paused) borrowed.clock = holdClock(state.clock);
      if (!isOpen) return;

      const { editorCamera } = midplay;
      const shown = isCamera(editorCamera) ? editorCamera : state.camera;
      if (state.internal.priority === ownPriorities) state.gl.render(state.scene, shown);
      else if (shown !== state.camera) borrowed.view = lendView(shown, state.camera);
    },
    isOpen ? beforeRenders : 0,
  );
  useFrame(
    () => {
      giveBack('view');
      if (isOpen) midplay.renderOverlay();
    },
    isOpen ? afterRenders : 0,
  );
  return null;
}
