import fc from 'fast-check';
import { createMidplay } from 'midplay';
import { readJson } from 'midplay/json';
import { expect, test } from 'vitest';
import { level } from '../../support/levels.js';
import { holds } from '../../support/property.js';

// The quote and colon in a string keep the file from passing on a count of its keys alone.
const lines = ['{', '"list": [1, -2.5e3, {"quote": "x\\": \\\\"}],', '"more": {"empty": [[], {}]},', '"no": null', '}'];

function outcomeOf(read) {
  try {
    return { json: read() };
  } catch (error) {
    return { error };
  }
}

test('a changed character is damage exactly when JSON.parse says so, and is never put on an earlier line', () => {
  const seen = { sound: 0, damaged: 0 };
  const change = fc.record({
    index: fc.nat(lines.length - 1),
    column: fc.nat(45),
    removed: fc.nat(1),
    added: fc.constantFrom('', ...'{}[],:"\\ \t-.e0a/\u00a0'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  });
  const property = fc.property(change, ({ index, column, removed, added, lineEnd }) => {
    const changed = lines[index].slice(0, column) + added + lines[index].slice(column + removed);
    const text = lines.with(index, changed).join(lineEnd);
    const expected = outcomeOf(() => JSON.parse(text));
    const { json, error } = outcomeOf(() => readJson(text, 1));
    seen[expected.error ? 'damaged' : 'sound']++;
    expect([json, error?.code]).toEqual([expected.json, expected.error && 'syntax']);
    if (error) expect(error.line).toBeGreaterThan(index);
  });
  holds(property, 2000);
  expect(Math.min(seen.sound, seen.damaged)).toBeGreaterThan(200);
});

test.each([
  ['a comma too many', '[\n1,\n]', { code: 'syntax', line: 3 }],
  ['a comment', '{\n// note\n}', { code: 'syntax', line: 2 }],
  ['a string that runs on', '[\n"a,\n"b"]', { code: 'syntax', line: 2 }],
  ['text after the end', '{}\r\n\r\n1', { code: 'syntax', line: 3 }],
  ['a key that is spelt two ways', '{"a": {"a": 1},\n"\\u0061": 2}', { code: 'repeated-key', line: 2 }],
])('%s is found on its line', (_, text, fields) => {
  expect(outcomeOf(() => readJson(text, 1)).error).toMatchObject(fields);
});

test('a string of millions of escapes is sound', () => {
  const text = '":\n'.repeat(3e6);
  expect(readJson(JSON.stringify([text]), 50)[0] === text).toBe(true);
});

test('a wrong field is found on its line, past a byte-order mark and fields of the same name', async () => {
  const head = JSON.stringify({ note: { records: { crates: 1 } }, ...level(undefined), records: undefined });
  const text = `\uFEFF${head.slice(0, -1)},\r\n"records": {\r"props": {"crates": {}},\n"crates": 1}}`;
  await expect(createMidplay({ game: 'test', level: text })).rejects.toMatchObject({ code: 'content', line: 4 });
});
