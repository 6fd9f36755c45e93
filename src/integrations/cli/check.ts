import { statSync } from 'node:fs';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { linesOf } from '../../document/lines';
import { faultsOf } from './faults';
import type { Kinds } from './kinds';
import { describeRefusal, openFile, readText } from './read-file';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Prints each fault as `file:line: message`, and returns whether there were none. */
export function checkFiles(operands: readonly string[], kinds: Kinds): boolean {
  const paths = operands.flatMap(expand);
  const unknownKinds = new Set<string>();

  function check(path: string): string[] {
    const file = openFile(readText(path));
    const faults = faultsOf(file, kinds, (name) => unknownKinds.add(name));
    const lines = linesOf(
      file.text,
      faults.map((fault) => fault.path),
    );
    return faults
      .map(({ message }, index) => ({ message, line: lines[index] ?? 1 }))
      .sort((a, b) => a.line - b.line)
      .map(({ message, line }) => `${path}:${line}: ${message}`);
  }

  const reports = paths.flatMap((path) => {
    try {
      return check(path);
    } catch (error) {
      return [describeRefusal(path, error)];
    }
  });
  for (const report of reports) console.log(report);
  if (unknownKinds.size > 0) {
    console.log(`Not checked: ${[...unknownKinds].join(', ')}. Pass the game’s own kinds with --kinds.`);
  }
  console.log(`${counted(reports.length, 'fault')} in ${counted(paths.length, 'file')}.`);
  return reports.length === 0;
}

/** Windows leaves wildcards to the program. A pattern that matches nothing stays, and fails as a missing file. */
function expand(operand: string): string[] {
  const pattern = operand.replaceAll('\\', '/');
  const isPattern = isDynamicPattern(pattern) && !statSync(operand, { throwIfNoEntry: false });
  const matches = isPattern ? globSync(pattern).sort() : [];
  return matches.length > 0 ? matches : [operand];
}
