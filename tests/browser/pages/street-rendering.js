import * as THREE from 'three';

const settings = {
  effects: { outputBufferType: THREE.HalfFloatType },
  // It was renamed in r179.
  reversed: { reversedDepthBuffer: true, reverseDepthBuffer: true },
  logarithmic: { logarithmicDepthBuffer: true },
};

/** The ways in which a game may draw. Each gives a renderer, and a `draw` that calls `overlay` where a game would. */
export async function createRendering(flags, scene, camera) {
  const way = flags.get('way');
  const renderer =
    way === 'webgpu'
      ? await new (await import('three/webgpu')).WebGPURenderer().init()
      : new THREE.WebGLRenderer({ stencil: true, ...settings[way] });
  // Few pixels, stretched by CSS, keep software rendering quick.
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(640, 360, false);
  const box = flags.has('offset')
    ? 'margin: 300px 0 900px 90px; width: 1000px; scale: 0.8; transform-origin: 0 0'
    : 'width: 100vw';
  renderer.domElement.style.cssText = `display: block; aspect-ratio: 16 / 9; ${box}`;
  document.body.append(renderer.domElement);
  if (flags.has('offset')) scrollTo(0, 180);

  const plain = (shown, from, overlay) => {
    renderer.render(shown, from);
    overlay();
  };
  if (way === 'composer') return { renderer, draw: await withComposer(renderer, scene, camera) };
  if (flags.has('pipeline')) return { renderer, draw: await withPipeline(renderer, scene, camera) };
  if (way === 'effects') await addEffects(renderer);
  if (way === 'letterbox') return { renderer, draw: plain, shownIn: letterbox(renderer) };
  if (way === 'inset') return { renderer, draw: withInset(renderer) };
  if (way === 'target') return { renderer, draw: withTarget(renderer) };
  if (way === 'shared' || way === 'stacked') return { renderer, ...(await withPixi(renderer, way, plain)) };
  return { renderer, draw: plain };
}

/** WebGPURenderer's post-processing, with a green tint. */
async function withPipeline(renderer, scene, camera) {
  const { RenderPipeline, TSL } = await import('three/webgpu');
  const pass = TSL.pass(scene, camera);
  // Frames are stepped by hand, faster than the browser's own.
  pass.updateBeforeType = 'render';
  const pipeline = new RenderPipeline(renderer, pass.mul(TSL.vec4(1, 1.5, 1, 1)));
  return (_, from, overlay) => {
    pass.camera = from;
    pipeline.render();
    overlay();
  };
}

async function addEffects(renderer) {
  const { UnrealBloomPass } = await import('three/addons/postprocessing/UnrealBloomPass.js');
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  renderer.setEffects([new UnrealBloomPass(new THREE.Vector2(), 0.3, 0.5, 0.1)]);
}

/** Confines the picture once and for all, and gives its place in fractions from the top left. */
function letterbox(renderer) {
  renderer.setViewport(32, 18, 480, 270);
  renderer.setScissor(32, 18, 480, 270);
  renderer.setScissorTest(true);
  return [0.05, 0.2, 0.75, 0.75];
}

/** Draws a rear view in a corner last, and leaves the viewport and the scissor there. */
function withInset(renderer) {
  const mirror = new THREE.PerspectiveCamera(50, 16 / 9).rotateY(2).translateZ(15);
  renderer.setScissorTest(true);
  return (shown, from, overlay) => {
    for (const [camera, ...region] of [
      [from, 0, 0, 640, 360],
      [mirror, 20, 20, 128, 72],
    ]) {
      renderer.setViewport(...region);
      renderer.setScissor(...region);
      renderer.render(shown, camera);
    }
    overlay();
  };
}

/** Draws through a small target, which it leaves bound for the next frame. */
function withTarget(renderer) {
  const target = new THREE.WebGLRenderTarget(160, 90);
  const screen = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ map: target.texture }));
  const lens = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);
  renderer.setRenderTarget(target);
  return (shown, from, overlay) => {
    renderer.render(shown, from);
    renderer.setRenderTarget(null);
    renderer.render(screen, lens);
    renderer.setRenderTarget(target);
    overlay();
  };
}

async function withComposer(renderer, scene, camera) {
  const { EffectComposer } = await import('three/addons/postprocessing/EffectComposer.js');
  const { RenderPass } = await import('three/addons/postprocessing/RenderPass.js');
  const { UnrealBloomPass } = await import('three/addons/postprocessing/UnrealBloomPass.js');
  const { OutputPass } = await import('three/addons/postprocessing/OutputPass.js');
  renderer.toneMapping = THREE.ACESFilmicToneMapping;
  scene.fog = new THREE.Fog('#000040', 5, 25);
  const composer = new EffectComposer(renderer);
  const pass = new RenderPass(scene, camera);
  for (const each of [pass, new UnrealBloomPass(new THREE.Vector2(), 1, 0.5, 0.1), new OutputPass()])
    composer.addPass(each);
  return (_, from, overlay) => {
    pass.camera = from;
    composer.render();
    overlay();
  };
}

/** Draws a yellow square at the bottom left, and the overlay last, after PixiJS has had the context. */
async function withPixi(renderer, way, plain) {
  const { Container, Graphics, WebGLRenderer } = await import('pixi.js');
  const pixi = new WebGLRenderer();
  const shared = { context: renderer.getContext(), canvas: renderer.domElement, clearBeforeRender: false };
  await pixi.init({ width: 640, height: 360, ...(way === 'shared' ? shared : { backgroundAlpha: 0 }) });
  if (way === 'stacked') {
    pixi.canvas.style.cssText = 'position: absolute; top: 0; width: 100vw; pointer-events: none';
    document.body.append(pixi.canvas);
  }
  const stage = new Container({ children: [new Graphics().rect(10, 200, 60, 60).fill('#ffff00')] });
  return {
    resize(width, height) {
      renderer.setSize(width, height, false);
      pixi.resize(width, height);
    },
    draw(shown, from, overlay) {
      renderer.resetState();
      plain(shown, from, () => {
        pixi.resetState();
        pixi.render(stage);
        overlay();
      });
    },
  };
}
