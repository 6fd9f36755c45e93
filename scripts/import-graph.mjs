// Reads which file imports which.
import { posix } from 'node:path';
import ts from 'typescript';

const specifiersIn = (text) => ts.preProcessFile(text, true, true).importedFiles.map(({ fileName }) => fileName);

function withoutTypes(file, text) {
  const compilerOptions = { module: 'esnext', verbatimModuleSyntax: true };
  return ts.transpileModule(text, { fileName: file, compilerOptions }).outputText;
}

/**
 * Each file's imports, lazy ones and types too, from each file's text by its path. An import's `to` is the path of a
 * file, or else its specifier. `isValue` is false for one of types alone, which no bundler follows.
 */
export function readImports(sources, entries) {
  const entrySources = new Map(entries.map(({ specifier, source }) => [specifier, source]));

  function resolve(from, specifier) {
    if (!/^\.\.?(\/|$)/.test(specifier)) return entrySources.get(specifier) ?? specifier;
    const path = posix.join(posix.dirname(from), specifier);
    return [`${path}.ts`, posix.join(path, 'index.ts')].find((candidate) => sources.has(candidate)) ?? path;
  }

  return new Map(
    [...sources].map(([from, text]) => {
      const values = new Set(specifiersIn(withoutTypes(from, text)));
      const imports = [...new Set(specifiersIn(text))].map((specifier) => ({
        from,
        to: resolve(from, specifier),
        specifier,
        isPublic: entrySources.has(specifier),
        isValue: values.has(specifier),
      }));
      return [from, imports];
    }),
  );
}

/** The imports that can be reached from a file, nearest first, by way of those that `follows` accepts. */
export function importsReachedFrom(graph, file, follows = () => true) {
  const files = new Set([file]);
  const reached = [];
  for (const from of files) {
    for (const each of (graph.get(from) ?? []).filter(follows)) {
      reached.push(each);
      files.add(each.to);
    }
  }
  return reached;
}

/** Cycles, each as its files in order. Every file that lies on a cycle is in at least one. */
export function findCycles(graph) {
  const cycles = [];
  for (const file of graph.keys()) {
    if (cycles.some((cycle) => cycle.includes(file))) continue;
    const reached = importsReachedFrom(graph, file);
    const firstImporterOf = (target) => reached.find(({ to }) => to === target)?.from;
    const cycle = [];
    for (let step = firstImporterOf(file); step !== undefined && step !== file; step = firstImporterOf(step)) {
      cycle.unshift(step);
    }
    if (firstImporterOf(file) !== undefined) cycles.push([file, ...cycle]);
  }
  return cycles;
}
