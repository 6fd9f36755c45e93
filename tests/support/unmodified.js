/**
 * Lets a test drive a three.js game that has no hooks for it. Frames are stepped by standing in for
 * `requestAnimationFrame`, and scenes are found the way that three's own developer tools find them.
 */
export const withoutHooks = (page) =>
  page.addInitScript(() => {
    let [now, waiting] = [0, []];
    const scenes = [];
    window.__THREE_DEVTOOLS__ = new EventTarget();
    window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => detail.isScene && scenes.push(detail));
    window.requestAnimationFrame = (callback) => {
      window.game ??= {
        scenes,
        frame(seconds) {
          now += seconds * 1000;
          for (const due of waiting.splice(0)) due(now);
        },
      };
      return waiting.push(callback);
    };
  });
