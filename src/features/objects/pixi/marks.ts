// A mark is a short hash of one thing that is drawn. A sample of marks in an id tells whether two groups show much the
// same things, which one hash of them all can't. Both are part of the file format.

const markLength = 2;
export const sampleSize = 8;

export const markOf = (form: string): string => form.padStart(markLength, '0').slice(-markLength);

/** Of marks that are in order. */
export const sampleOf = (marks: readonly string[]): string => marks.slice(0, sampleSize).join('');

/** Whether most of a sample is among these marks, or most of them in it. One of two is enough. */
export function resembles(marks: readonly string[], sample: string): boolean {
  const sampled = sample.match(new RegExp(`.{${markLength}}`, 'g')) ?? [];
  const kept = sampled.filter((mark) => marks.includes(mark)).length;
  const most = Math.min(sampled.length, marks.length);
  return most <= 2 ? kept * 2 >= most : kept * 2 > most;
}
