import { Color, DirectionalLight, HemisphereLight, NoToneMapping, Scene, type WebGLRenderer } from 'three';

/** Runs `draw` with the game's renderer set to draw plainly over what is there, then puts its state back. */
export function borrowRenderer<Result>(renderer: WebGLRenderer, draw: () => Result): Result {
  const { autoClear, toneMapping, clippingPlanes, info } = renderer;
  const { autoReset } = info;
  const target = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const;
  const clear = [renderer.getClearColor(new Color()), renderer.getClearAlpha()] as const;
  // PixiJS may have drawn on this context since three.js last did.
  if ('isWebGLRenderer' in renderer)
    Object.assign(renderer, { toneMapping: NoToneMapping, clippingPlanes: [] }).resetState();
  renderer.autoClear = info.autoReset = false;
  try {
    renderer.setRenderTarget(null);
    return draw();
  } finally {
    Object.assign(renderer, { autoClear, toneMapping }, clippingPlanes && { clippingPlanes });
    info.autoReset = autoReset;
    renderer.setClearColor(...clear);
    renderer.setRenderTarget(...target);
  }
}

/** An empty scene with even light, for helpers and thumbnails. */
export function createStudio(): Scene {
  const key = new DirectionalLight('#fff4e0', 2.2);
  key.position.set(2, 4, 3);
  return new Scene().add(key, new HemisphereLight('#ffffff', '#6b7390', 1.9));
}
