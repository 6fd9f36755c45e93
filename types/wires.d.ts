import { FeatureContext } from './index.js';
import './shared/schema.js';
import 'valibot';
import './shared/json.js';
import './shared/midplay-events.js';

/** Something that has happened in the HUD: an event, or with `scene` that scene's being "shown" or "hidden". */
interface HudSignal {
    readonly event: string;
    readonly scene?: string;
}
/** What wires can do to a HUD. Scenes go by id. */
interface HudEnd {
    /** The names of the events that it knows of, for a designer to choose from. */
    events(): string[];
    emit(event: string): void;
    run(action: 'show' | 'hide' | 'push', scene: string): void;
}
/** Where wires and the HUD meet, so that neither needs the other. What a feature joins or listens with ends with it. */
interface Switchboard {
    /** The HUD in use, if there is one. */
    readonly hud: HudEnd | undefined;
    join(hud: HudEnd): void;
    tell(signal: HudSignal): void;
    listen(listener: (signal: HudSignal) => void): void;
}
/** The one switchboard that every feature of a game shares. */
declare function useSwitchboard(context: FeatureContext): Switchboard;

export { useSwitchboard };
export type { HudEnd, HudSignal, Switchboard };
