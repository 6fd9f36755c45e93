import type { Feature, FeatureContext } from '../runtime/feature';

/** Something that has happened in the HUD: an event, or with `scene` that scene's being "shown" or "hidden". */
export interface HudSignal {
  readonly event: string;
  readonly scene?: string;
}

/** What wires can do to a HUD. Scenes go by id. */
export interface HudEnd {
  /** The names of the events that it knows of, for a designer to choose from. */
  events(): string[];
  emit(event: string): void;
  run(action: 'show' | 'hide' | 'push', scene: string): void;
}

/** Where wires and the HUD meet, so that neither needs the other. What a feature joins or listens with ends with it. */
export interface Switchboard {
  /** The HUD in use, if there is one. */
  readonly hud: HudEnd | undefined;
  join(hud: HudEnd): void;
  tell(signal: HudSignal): void;
  listen(listener: (signal: HudSignal) => void): void;
}

const shared: Feature<{ huds: HudEnd[]; listeners: Set<(signal: HudSignal) => void> }> = {
  name: 'wires',
  start: () => ({ huds: [], listeners: new Set() }),
};

/** The one switchboard that every feature of a game shares. */
export function useSwitchboard(context: FeatureContext): Switchboard {
  const { huds, listeners } = context.need(shared);
  return {
    get hud() {
      return huds.at(-1);
    },
    join(hud) {
      huds.push(hud);
      context.onDispose(() => huds.splice(huds.indexOf(hud), 1));
    },
    tell(signal) {
      for (const listener of listeners) listener(signal);
    },
    listen(listener) {
      listeners.add(listener);
      context.onDispose(() => listeners.delete(listener));
    },
  };
}
