import type { Document } from 'midplay';
import { mediaLink } from 'midplay/media';
import { surveyWorld } from 'midplay/world';
import { gather } from './gather';
import { Library } from './gltf/library';
import { type Counts, NodeList } from './gltf/node-list';
import { writeGlb } from './gltf/write-glb';
import { checkOptions, type ExportOptions } from './options';
import { Templates } from './templates';
import { writeThings } from './write-things';

export interface ExportedFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly counts: Counts;
  /** Sentences, each once. */
  readonly leftOut: readonly string[];
}

/** `update` has the features follow the records. All is read in one go after it, so no later edit is half in the file. */
export async function exportLevel(
  document: Document,
  options: ExportOptions,
  update: () => unknown,
): Promise<ExportedFile> {
  checkOptions(document, options);
  if (typeof FileReader === 'undefined') throw new Error('Exporting needs a browser, as three.js’s GLTFExporter does.');
  // The first update may place an asset that nothing had asked for.
  for (let round = 0; round < 2; round++) {
    await mediaLink.find(document)?.source?.ready();
    await update();
  }

  const leftOut = new Set<string>();
  const leaveOut = (sentence: string) => void leftOut.add(sentence);
  const survey = surveyWorld(document);
  const nameOfPrefab = (id: string) => survey?.nameOfPrefab(id) ?? id;
  const library = new Library(leaveOut);
  const templates = new Templates({ document, library, nameOfPrefab, leaveOut });
  const nodes = new NodeList();
  const things = gather({ document, survey, nameOfPrefab, selection: options.selection });
  writeThings(things, { nodes, library, templates, nameOfPrefab, leaveOut, isInstancing: options.instancing ?? false });
  return { bytes: await writeGlb(library, nodes), counts: nodes.counts, leftOut: [...leftOut] };
}
