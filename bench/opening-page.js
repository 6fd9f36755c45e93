// Runs before the demo does. It steps the game, and keeps the game's own pixels from being drawn in software.
{
  let isGameDrawing = false;
  const { prototype } = WebGL2RenderingContext;
  // Only these last calls are dropped, so the game's render still does its culling, uploads and shader compiling.
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = prototype[name];
    prototype[name] = function (...parts) {
      if (!isGameDrawing) draw.apply(this, parts);
    };
  }

  const drawing = (isGames, run) => {
    const before = isGameDrawing;
    isGameDrawing = isGames;
    try {
      return run();
    } finally {
      isGameDrawing = before;
    }
  };

  /** Every scene but the game's is the editor's, and is drawn for real. */
  window.takeOver = () => {
    const { renderer, scene } = window.game;
    const { render, clear } = renderer;
    let depth = 0;
    renderer.render = (drawn, camera) => {
      depth++;
      drawing(drawn === scene, () => render.call(renderer, drawn, camera));
      depth--;
    };
    renderer.clear = (...parts) => drawing(depth > 0 && isGameDrawing, () => clear.apply(renderer, parts));
  };

  /** Each frame waits until the last is drawn, as on a GPU that keeps up. */
  window.runFrames = async (count) => {
    const gl = window.game.renderer.getContext();
    for (let frame = 0; frame < count; frame++) {
      await new Promise((done) => requestAnimationFrame(() => done(drawing(true, () => window.game.frame(1 / 60)))));
      const drawn = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      while (gl.getSyncParameter(drawn, gl.SYNC_STATUS) !== gl.SIGNALED)
        await new Promise((done) => setTimeout(done, 2));
      gl.deleteSync(drawn);
    }
  };

  let isRunning = false;
  let running;
  window.startFrames = () => {
    isRunning = true;
    running = (async () => {
      while (isRunning) await window.runFrames(1);
    })();
  };
  window.stopFrames = () => {
    isRunning = false;
    return running;
  };
}
