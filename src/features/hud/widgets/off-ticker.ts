import { Ticker, type TickerCallback } from 'pixi.js';

/**
 * Makes a widget of @pixi/ui's that would put itself on PixiJS's shared ticker, which starts a loop, and which in
 * some versions it never leaves. Gives it with what the ticker would have called, for the HUD's own frames to call.
 */
export function offTicker<Made>(make: () => Made): { made: Made; step(seconds: number): void } {
  const { shared } = Ticker;
  const own = new Ticker();
  const steps: (() => void)[] = [];
  const borrowed = Object.getOwnPropertyDescriptor(shared, 'add');
  shared.add = <Context>(callback: TickerCallback<Context>, context: Context) => {
    steps.push(() => callback.call(context, own));
    return shared;
  };
  try {
    const made = make();
    return {
      made,
      step(seconds) {
        own.deltaTime = seconds * 1000 * Ticker.targetFPMS;
        for (const step of steps) step();
      },
    };
  } finally {
    if (borrowed) Object.defineProperty(shared, 'add', borrowed);
    else Reflect.deleteProperty(shared, 'add');
  }
}
