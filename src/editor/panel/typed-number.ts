import { parseNumber } from '@tweakpane/core';

/** A comma before exactly three digits is a decimal mark in Berlin, and a thousands mark in London. */
const eitherWay = /(?<![\d.,])[1-9]\d{0,2},\d{3}(?![\d.,])/;

/** Reads a number or a sum as people type it: with a decimal comma, a typeset minus, or spaces between thousands. */
export function retypeNumber(typed: string): string {
  const [unclear] = eitherWay.exec(typed) ?? [];
  if (unclear)
    throw new Error(`“${unclear}” could be ${unclear.replace(',', '.')} or ${unclear.replace(',', '')}. Type one.`);
  const text = typed
    .trim()
    .replaceAll('−', '-')
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, '')
    .replaceAll(',', '.')
    .replace(/(?<![\d.])0+(?=\d)/g, '');
  if (Number.isFinite(parseNumber(text))) return text;
  throw new Error(text ? `“${typed.trim().slice(0, 40)}” isn’t a number.` : 'Type a number.');
}

const operations: Readonly<Record<string, (own: number, by: number) => number>> = {
  '+': (own, by) => own + by,
  '-': (own, by) => own - by,
  '*': (own, by) => own * by,
  '/': (own, by) => own / by,
};

/** What `+=5`, `-=5`, `*=2` or `/=2` does to a number. Undefined for other text. */
export function readAdjustment(typed: string): ((own: number) => number) | undefined {
  const [, sign = '', rest = ''] = /^\s*([-+*/])=(.*)$/.exec(typed.replaceAll('−', '-')) ?? [];
  const operate = operations[sign];
  if (!operate) return undefined;
  const by = parseNumber(retypeNumber(rest)) ?? 0;
  if (sign === '/' && by === 0) throw new Error('A number can’t be divided by 0.');
  return (own) => operate(own, by);
}

/** What typing in a field that holds `own` gives: a number, a sum, or a change such as `*=2`. Throws with the reason. */
export const typedNumber = (typed: string, own: number): number =>
  Number((readAdjustment(typed)?.(own) ?? parseNumber(retypeNumber(typed)) ?? own).toPrecision(15));
