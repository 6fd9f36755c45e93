import type { Midplay } from 'midplay';
import type { Selection } from 'midplay/editor/shell';

const seenKey = 'moonpost:hints';

const hints = [
  ['Edit this game while it runs', 'Press the key under Esc ( ` ), at any time.'],
  ['Pick something', 'Click the orange hut or a solar panel. Drag with the right button to look around.'],
  ['Change it', 'Drag it by an arrow, or drag a number in the inspector. Then press ` again, and play.'],
] as const;

/** The editor's selection, once the editor has been fetched. */
export const editorState: { selection?: Selection } = {};

function hasBeenHere(): boolean {
  try {
    return localStorage.getItem(seenKey) !== null;
  } catch {
    // Where nothing can be kept, they would come back on every visit.
    return true;
  }
}

/** Three hints that lead a new visitor to a first edit. Returns what keeps them up to date, once a frame. */
export function guideFirstVisit(midplay: Midplay<object>): () => void {
  const card = document.getElementById('hints');
  if (!card || hasBeenHere()) return () => {};
  const write = (selector: string, text: string) => card.querySelector(selector)?.replaceChildren(text);
  let shown: string | undefined;

  function finish() {
    localStorage.setItem(seenKey, 'seen');
    card?.remove();
  }
  card.querySelector('button')?.addEventListener('click', finish);

  return () => {
    if (!card.isConnected) return;
    if (midplay.isModded) return finish();
    const { selection } = editorState;
    const step = !midplay.isOpen ? 0 : selection?.items.length ? 2 : 1;
    const now = `${step} ${midplay.debugMode} ${midplay.capturesInput} ${Boolean(selection)}`;
    if (now === shown) return;
    shown = now;
    const [title, text] = hints[step];
    card.dataset.step = `${step}`;
    write('.step', `${step + 1} of ${hints.length}`);
    write('h2', title);
    write('p', text);
    // Shown afresh, it comes above the editor, which is a popover too.
    card.togglePopover(false);
    card.togglePopover(midplay.debugMode);
  };
}
