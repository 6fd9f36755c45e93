import { el, setAttributes } from '../dom';
import type { Keymap } from '../input/keymap';
import type { Dialogs } from './dialogs';

/** Lists the keys that work in the active tool. Each row's tooltip has the name by which a game rebinds it. */
export function showHelp(keymap: Keymap, dialogs: Dialogs): Promise<unknown> {
  const groups = new Map<string, HTMLElement>();
  for (const { shortcut, group } of keymap.active) {
    const keys = keymap
      .keysOf(shortcut)
      .slice(0, 2)
      .map((key) => el('kbd', '', keymap.keycaps.spell(key)));
    if (!shortcut.label || keys.length === 0) continue;
    const section = groups.get(group.label) ?? el('section', '', el('h3', '', group.label));
    const row = el('div', '', el('span', '', shortcut.label), ...keys);
    section.append(setAttributes(row, { title: shortcut.name ? `editor.keys.${shortcut.name}` : undefined }));
    groups.set(group.label, section);
  }
  const element = setAttributes(el('div', 'help', ...groups.values()), {
    tabindex: 0,
    role: 'group',
    'aria-label': 'All keys',
  });
  const text = keymap.keycaps.areKnown
    ? undefined
    : 'Held keys and punctuation go by their place. Until you press one, it has its name on a US keyboard.';
  return dialogs.ask({ title: 'Keys', text, answers: [], form: (panel) => panel.custom({ element }) });
}
