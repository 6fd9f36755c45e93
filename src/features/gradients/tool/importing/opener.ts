import { messageOf } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import { el } from 'midplay/editor/widgets';
import { holdsGradients, maxLength } from '../../formats/recognise';
import { unreadExtensions } from '../../formats/unread';
import { gradientKind } from '../../kind';
import { cssColorToHex } from '../colors';
import { type Aim, aimOnShow } from './aim';
import { addDrafts, spellDrafts } from './offer';
import { offerImported } from './palette-dialog';
import { offerPicture } from './picture-dialog';

const isPicture = (name: string) => /\.(png|jpe?g|webp|gif|bmp|avif)$/i.test(name);

/** Brings in a file, or pasted text. A palette, a picture and whatever is meant for a gradient are asked about first. */
async function open(tool: ToolContext, given: File | string, aim?: Aim): Promise<void> {
  if (typeof given !== 'string' && isPicture(given.name)) return offerPicture(tool, given, aim);
  // The readers bring parsers that most sessions never need.
  const { readGradients } = await import('../../formats/import');
  const { found, faults } =
    typeof given === 'string'
      ? readGradients(given, '')
      : readGradients(new Uint8Array(await given.slice(0, maxLength + 1).arrayBuffer()), given.name);
  const refusal = found.length === 0 ? faults[0] : !aim && tool.cannotAdd(gradientKind);
  if (refusal) throw new Error(refusal);
  const gradients = found.map(({ gradient }) => gradient);
  const question = {
    title: `Import ${spellDrafts(gradients)}?`,
    text: ['The rest can’t be read:', ...faults.slice(0, 8)].join('\n'),
    answers: ['Import'],
  };
  if (faults.length > 0 && !(await tool.ask(question))) return;
  const asks = aim?.isMeant || tool.cannotAdd(gradientKind) || found.some(({ palette }) => palette);
  return asks ? offerImported(tool, found, aim) : addDrafts(tool, gradients);
}

/** Opens one file for a gradient, without the editor's other tools being asked. */
async function openFor(tool: ToolContext, files: FileList | null | undefined, aim: () => Aim | undefined) {
  const [file, another] = files ?? [];
  try {
    if (another) throw new Error('A gradient takes one file at a time. Drop them beside it to import them all.');
    if (file) await open(tool, file, aim());
  } catch (error) {
    tool.notify(messageOf(error), 'error');
  }
}

export function chooseFile(tool: ToolContext, aim: Aim | undefined, accept = ''): void {
  const input = Object.assign(el('input'), { type: 'file', accept });
  input.addEventListener('change', () => openFor(tool, input.files, () => aim));
  input.click();
}

/** A file that is dropped on an element is meant for its gradient, even a picture that would otherwise be an asset. */
export function takeDrops(tool: ToolContext, element: HTMLElement, aim: () => Aim): void {
  const hasFiles = ({ dataTransfer }: DragEvent) => Boolean(dataTransfer?.types.includes('Files'));
  const mark = (isOver: boolean) => element.classList.toggle('takes-drop', isOver);
  element.addEventListener('dragover', (event) => {
    mark(hasFiles(event));
    if (hasFiles(event)) event.preventDefault();
  });
  element.addEventListener('dragleave', () => mark(false));
  element.addEventListener('drop', (event) => {
    mark(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    openFor(tool, event.dataTransfer?.files, aim);
  });
}

const served = new WeakSet<ToolContext>();

/** Takes what is dropped, chosen or pasted anywhere. One pasted colour goes to the chosen keys, if any are on show. */
export function useOpener(tool: ToolContext): void {
  if (served.has(tool)) return;
  served.add(tool);
  function recolouring(text: string, name: string) {
    const chosen = aimOnShow(tool)?.chosen;
    // Three or four bare digits are likelier a number that was copied from a field.
    const mayBeColor = !name && text.length < 200 && !/^\s*\d{3,4}\s*$/.test(text);
    const color = chosen && mayBeColor && cssColorToHex(text.replace(/;\s*$/, ''));
    return color && (() => chosen.recolour('Paste colour', () => color));
  }
  tool.opens({
    reads: 'gradients',
    // Assets would refuse the first two as code, and mods would take some of the others for their zips.
    claims: ['svg', 'html', ...unreadExtensions()],
    recognises: (text, name) => isPicture(name) || Boolean(recolouring(text, name)) || holdsGradients(text, name),
    open(text, name, file) {
      const recolour = recolouring(text, name);
      return recolour ? recolour() : open(tool, file ?? text, aimOnShow(tool));
    },
  });
}
