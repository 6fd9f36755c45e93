import type { ToolContext } from 'midplay/editor/shell';
import { valueAt } from 'midplay/json';
import type { ExportedFile } from '../export-level';
import type { ExportOptions } from '../options';

export type Request = Pick<ExportOptions, 'selection' | 'instancing'>;

const mostNotes = 12;

const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

function describe({ bytes, counts: { nodes, meshes, triangles, lights } }: ExportedFile): string {
  const size = bytes.length < 1e6 ? `${Math.ceil(bytes.length / 1e3)} kB` : `${(bytes.length / 1e6).toFixed(1)} MB`;
  const held = [counted(nodes, 'node'), counted(meshes, 'mesh', 'meshes'), counted(triangles, 'triangle')];
  return `${[...held, ...(lights > 0 ? [counted(lights, 'light')] : [])].join(', ')}, in ${size}`;
}

function fileNameOf(tool: ToolContext, selection: Request['selection']): string {
  const level: unknown = JSON.parse(tool.document.save());
  const [first, ...others] = selection ?? [];
  const subject =
    first &&
    (others.every(({ kind, id }) => kind === first.kind && id === first.id) ? tool.titleOf(first) : 'selection');
  return `${[valueAt(level, ['game']), valueAt(level, ['id']), subject].filter(Boolean).join('-')}.glb`;
}

/** Downloads the level or a selection, and says what the file holds and lacks. */
export async function saveGlb(tool: ToolContext, { selection: items, instancing }: Request): Promise<void> {
  const selection = items?.map(({ kind, id }) => ({ kind, id }));
  const name = fileNameOf(tool, selection);
  tool.notify('Exporting…');
  const { exportLevel } = await import('../export-level');
  // A tool can't update the game, so it lets the game draw a frame.
  function awaitFrame(): Promise<unknown> {
    tool.refresh();
    return new Promise(requestAnimationFrame);
  }
  // One of the game's own objects can be selected and have no record.
  const records = selection?.filter(({ kind, id }) => tool.document.get(kind, id) !== undefined);
  const file = await exportLevel(tool.document, { selection: records, instancing }, awaitFrame);
  if (file.counts.nodes === 0) {
    const subject = selection ? 'Nothing that is selected' : 'Nothing in this level';
    tool.notify(`${subject} is placed by the editor, so there is nothing to export.`);
    return;
  }

  tool.download(name, file.bytes);
  tool.notify(`Exported ${describe(file)}.`);
  if (file.leftOut.length === 0) return;
  const more = file.leftOut.length - mostNotes;
  const notes = [...file.leftOut.slice(0, mostNotes), ...(more > 0 ? [`And ${more} more.`] : [])];
  void tool.ask({
    title: 'Exported, with some things left out',
    answers: [],
    form(panel) {
      for (const note of notes) panel.note(note);
    },
  });
}
