/** Listens on the game's window for as long as the HUD runs. */
export type Listen = <Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
  options?: AddEventListenerOptions,
) => void;

export function listeningOn(page: Window, onDispose: (cleanUp: () => void) => void): Listen {
  return (name, listener, options) => {
    page.addEventListener(name, listener, options);
    onDispose(() => page.removeEventListener(name, listener, options));
  };
}
