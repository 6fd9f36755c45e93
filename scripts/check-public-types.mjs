// Holds that every type in a public signature can be imported from a public entry.
import ts from 'typescript';
import { entries, root } from './entries.mjs';
import { declarationsOf, findHiddenTypes } from './public-types.mjs';

const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
const entryFiles = entries.map(({ source }) => root + source);

const hidden = findHiddenTypes(declarationsOf(entryFiles, options), entryFiles);
for (const { name, file, from } of hidden) {
  console.error(`${name}, in ${file.replace(root, '')}, is in the signature of ${from}, but no entry exports it.`);
}
process.exitCode = hidden.length > 0 ? 1 : 0;
