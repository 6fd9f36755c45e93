import { findAse, isAse } from './ase';
import { findCoolors } from './coolors';
import { findCpt } from './cpt';
import { findCss } from './css/find';
import { findGgr } from './ggr';
import { findGodot } from './godot';
import { findGpl } from './gpl';
import { findHexList } from './hex-list';
import { extensionOf, formatNames, formatOf, maxLength, tidy } from './recognise';
import { Fault, type Source } from './source';
import { findSvg } from './svg';
import { describeUnread } from './unread';

export type Content = string | Uint8Array;

const finders = {
  ggr: findGgr,
  gpl: findGpl,
  tres: findGodot,
  svg: findSvg,
  css: findCss,
  coolors: findCoolors,
  cpt: findCpt,
  hex: findHexList,
};

/** The gradients in a file of any format. */
export function findSources(content: Content, fileName: string): Source[] {
  const start =
    typeof content === 'string'
      ? content.slice(0, maxLength)
      : new TextDecoder().decode(content.subarray(0, maxLength));
  const text = tidy(start);
  const isText = !text.includes('\0');
  const format = isText ? formatOf(text, fileName) : undefined;
  // Lines of numbers or colours could be many things, but with text that reads, the file's name is no objection.
  const isGuess = !format || format === 'cpt' || format === 'hex';
  const unread = !isAse(text) && isGuess && describeUnread(text, isText && format ? '' : extensionOf(fileName));
  if (unread) throw new Fault(0, unread);
  if (content.length > maxLength) throw new Fault(1, `the file is over ${maxLength / 1e6} MB.`);
  if (isAse(text)) {
    if (typeof content === 'string') throw new Fault(0, 'an .ase file isn’t text. Pass its bytes.');
    return findAse(content);
  }
  if (!isText) throw new Fault(1, 'this isn’t text in UTF-8. Save it again as UTF-8.');
  const sources = format ? finders[format](text) : [];
  if (sources.length === 0) throw new Fault(1, `no gradient was found. Use ${formatNames}.`);
  return sources;
}
