import { autoDetectRenderer, Container } from 'pixi.js';
import { NeutralToneMapping, PerspectiveCamera, Scene, WebGLRenderer } from 'three';

export type Screen = Awaited<ReturnType<typeof createScreen>>;

/** Two canvases that fill the window: three.js draws the world, and PixiJS the HUD over it. */
export async function createScreen() {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.shadowMap.enabled = true;
  const pixi = await autoDetectRenderer({ backgroundAlpha: 0, antialias: true, autoDensity: true });
  document.body.append(renderer.domElement, pixi.canvas);
  // The upper canvas lets the pointer through, so PixiJS listens on the lower one.
  pixi.events.setTargetElement(renderer.domElement);

  const camera = new PerspectiveCamera(55, 1, 0.3, 4000);
  function resize() {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(innerWidth, innerHeight);
    pixi.resize(innerWidth, innerHeight, devicePixelRatio);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  }
  addEventListener('resize', resize);
  resize();

  return { renderer, scene: new Scene(), camera, pixi, stage: new Container() };
}
