/** In milliseconds. */
const sliceTime = 6;

/** Gives what to await between the steps of long work, so that the game keeps drawing. */
export function createPacer(): () => Promise<void> {
  let end = performance.now() + sliceTime;
  return async () => {
    if (performance.now() < end) return;
    // A message, since a timer is slowed down in a tab that is out of sight.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
    port1.close();
    end = performance.now() + sliceTime;
  };
}
