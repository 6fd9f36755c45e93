/** In milliseconds. */
const sliceTime = 6;

let sliceEnd = 0;

/** Await it between steps of long work. All such work shares one slice of each frame. */
export async function letGameDraw(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  // A message, since a timer is slowed down in a tab that is out of sight.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
  port1.close();
  sliceEnd = performance.now() + sliceTime;
}
