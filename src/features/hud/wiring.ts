import type { FeatureContext } from 'midplay';
import { useSwitchboard } from 'midplay/wires';
import type { HudElement, HudScene } from './kind';
import type { HudState } from './state/hud-state';

export interface WiringNeeds {
  readonly state: HudState;
  /** Those that the game declared, listens for or has emitted. */
  readonly events: ReadonlySet<string>;
  /** Emits an event as a control would. */
  emit(event: string): void;
}

const eventsIn = (record: HudScene | HudElement): string[] =>
  [...Object.values(record.triggers), ...('back' in record ? record.back : record.actions)].map(({ event }) => event);

/** Puts the HUD at either end of wires. Returns what tells them of an event. */
export function joinWires(context: FeatureContext, { state, events, emit }: WiringNeeds): (event: string) => void {
  const switchboard = useSwitchboard(context);
  switchboard.join({
    events() {
      const named = [...state.scenes.records.values(), ...state.elements.records.values()].flatMap(eventsIn);
      return [...new Set([...events, ...named])].filter(Boolean).sort();
    },
    emit,
    run: (action, scene) => state.run({ do: action, scene }),
  });

  // A scene may show by a value, a timer or an edit as well as by an action, so the outcome is compared.
  let shown = new Set(state.shownScenes());
  context.onUpdate(() => {
    const before = shown;
    shown = new Set(state.shownScenes());
    for (const scene of before) if (!shown.has(scene)) switchboard.tell({ scene, event: 'hidden' });
    for (const scene of shown) if (!before.has(scene)) switchboard.tell({ scene, event: 'shown' });
  });
  return (event) => switchboard.tell({ event });
}
