import { Color, Vector4, type WebGLRenderer } from 'three';

/** The part of the canvas that a renderer draws in, in the renderer's own units. */
export interface Region {
  readonly viewport: Vector4;
  readonly scissor: Vector4;
  readonly scissorTest: boolean;
}

export const regionOf = (renderer: WebGLRenderer): Region => ({
  viewport: renderer.getViewport(new Vector4()),
  scissor: renderer.getScissor(new Vector4()),
  scissorTest: renderer.getScissorTest(),
});

export function setRegion(renderer: WebGLRenderer, { viewport, scissor, scissorTest }: Region): void {
  renderer.setViewport(viewport);
  renderer.setScissor(scissor);
  renderer.setScissorTest(scissorTest);
}

/** Runs `draw`, which may change the settings of the game's renderer, and then puts them back. */
export function borrowRenderer<Result>(renderer: WebGLRenderer, draw: () => Result): Result {
  const { autoClear, toneMapping, clippingPlanes, info, shadowMap } = renderer;
  const { autoReset } = info;
  const { needsUpdate } = shadowMap;
  const region = regionOf(renderer);
  const target = renderer.getRenderTarget();
  const face = renderer.getActiveCubeFace();
  const level = renderer.getActiveMipmapLevel();
  const clearColor = renderer.getClearColor(new Color());
  const clearAlpha = renderer.getClearAlpha();
  if ('isWebGLRenderer' in renderer) resetContext(renderer);
  info.autoReset = false;
  try {
    renderer.setRenderTarget(null);
    return draw();
  } finally {
    Object.assign(renderer, { autoClear, toneMapping }, clippingPlanes && { clippingPlanes });
    info.autoReset = autoReset;
    // Shadows that the game asked for once are still owed to its own frame.
    if (needsUpdate) shadowMap.needsUpdate = true;
    renderer.setRenderTarget(null);
    setRegion(renderer, region);
    if (target) renderer.setRenderTarget(target, face, level);
    renderer.setClearColor(clearColor, clearAlpha);
  }
}

/** PixiJS may have drawn on this context since three.js last did. */
function resetContext(renderer: WebGLRenderer): void {
  const { depth } = renderer.state.buffers;
  // A reset forgets a reversed depth buffer, except in the versions that can't be asked about one.
  const isReversed = depth.getReversed?.();
  renderer.resetState();
  if (!isReversed) return;
  // In this order, since reversing turns round the value that was last set.
  depth.setClear(1);
  depth.setReversed(true);
}
