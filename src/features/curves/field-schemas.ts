import { between } from 'midplay/schema';
import * as v from 'valibot';

export const whole = (min: number, max: number) => v.pipe(between(min, max), v.integer('use a whole number'));
export const flag = () => v.boolean('use one of true, false');

export const oneOf = <const Choice extends string>(...choices: Choice[]) =>
  v.picklist(choices, `use one of ${choices.join(', ')}`);

/** Its length is checked first, so that a huge list is refused at once. */
export function listOf<Input, Output>(item: v.GenericSchema<Input, Output>, most: number) {
  const remedy = `use a list of at most ${most}`;
  return v.pipe(v.custom<Input[]>(Array.isArray, remedy), v.maxLength(most, remedy), v.array(item));
}
