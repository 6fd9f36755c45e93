import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseModel } from './parse-model.js';
import { referencePath } from './reference.js';

export function loadReferenceModel(name) {
  const path = referencePath('models', name);
  return parseModel(readFileSync(path), dirname(path));
}
