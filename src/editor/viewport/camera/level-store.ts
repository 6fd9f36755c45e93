import * as v from 'valibot';
import type { Preferences } from '../../preferences';

/** One value for each level of a game, kept in this browser. What is damaged counts as absent. */
export class LevelStore<Value> {
  constructor(
    private readonly preferences: Preferences,
    private readonly name: string,
    private readonly game: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
  ) {}

  get(level: string): Value | undefined {
    try {
      return v.parse(this.schema, JSON.parse(this.preferences.get(this.#keyOf(level)) ?? ''));
    } catch {
      return undefined;
    }
  }

  set(level: string, value: Value | undefined): void {
    const key = this.#keyOf(level);
    const text = JSON.stringify(value) ?? '';
    if (text !== (this.preferences.get(key) ?? '')) this.preferences.set(key, text);
  }

  #keyOf(level: string): string {
    return `${this.name}:${JSON.stringify([this.game, level])}`;
  }
}
