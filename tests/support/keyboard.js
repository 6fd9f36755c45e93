const modifierBits = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };

/**
 * Presses a key as a keyboard of any layout sends it, which Playwright's US keyboard can't: `chord` is what it types,
 * such as 'Control+z', and `code` is its place. `commands` are what the system would have the browser do.
 */
export async function pressAt(game, chord, code, { commands, hold = false } = {}) {
  const held = chord.split(/\b\+/);
  const key = held.pop();
  const modifiers = held.reduce((bits, name) => bits | modifierBits[name], 0);
  const text = key.length === 1 && !held.includes('Control') ? key : undefined;
  const devTools = await game.page.context().newCDPSession(game.page);
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers, text, commands });
  if (!hold) await devTools.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
  await devTools.detach();
  await game.frame();
}
