import { setAttributes } from '../dom';
import type { Overlay } from '../overlay';
import { createRow, type LiveWidget, type Widget } from '../widget';

/** A place in the strip for the buttons that tools add. */
export function createToolButtons(): Widget & { readonly widgets: Widget[] } {
  const widgets: Widget[] = [];
  return { ...createRow('added', widgets), widgets };
}

/** The strip of buttons at the edge of the game. */
export function createStrip(overlay: Overlay, groups: readonly Widget[]): LiveWidget {
  const strip = createRow('rail card scaled', groups);
  setAttributes(strip.element, { role: 'toolbar', 'aria-label': 'Viewport', 'aria-orientation': 'vertical' });
  overlay.addStyle(railStyles);
  return strip;
}

const railStyles = /* css */ `
  .rail { position: absolute; top: 0; left: 0; display: grid; gap: 4px; max-height: 100%; padding: 4px; overflow: hidden auto; scrollbar-width: none; }
  .rail .group { display: grid; padding: 0; border: 0; }
  .rail .group:not([hidden]) + .group { padding-top: 4px; border-top: 1px solid var(--line); }
  .rail .added { display: contents; }
  .rail .button { width: 30px; height: 30px; }
  .rail .button:not(:hover, [aria-pressed='true']) { background: none; color: var(--muted); }
  /* A tool that lays something over the game needs all of it. */
  .overlay:has(.layer > *) .rail { display: none; }
`;
