import type { Binding } from '../panel/types';
import type { Preferences } from '../preferences';

/** One of a few choices, remembered in this browser. The first is the default. */
export class Setting<const Value extends string> implements Binding<Value> {
  value: Value;

  constructor(
    private readonly preferences: Preferences,
    private readonly name: string,
    choices: readonly [Value, ...Value[]],
  ) {
    const stored = preferences.get(name);
    this.value = choices.find((choice) => choice === stored) ?? choices[0];
  }

  readonly get = (): Value => this.value;

  readonly set = (value: Value): void => {
    this.value = value;
    this.preferences.set(this.name, value);
  };
}
