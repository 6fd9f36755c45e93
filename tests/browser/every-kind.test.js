// What holds for one kind holds for all. A new kind joins `kindTable`, and gets a record in `world`.
import { describe, expect, test } from 'vitest';
import { button, field, find, row } from '../support/editor.js';
import { added, useEveryKind, world } from '../support/every-kind.js';
import { kindTable } from '../support/kind-table.js';

const boot = useEveryKind();
const counts = (lists) => Object.fromEntries(Object.entries(lists).map(([kind, list]) => [kind, list.length]));
const tried = Object.entries(kindTable).filter(([, { isOnStage }]) => !isOnStage);
const tools = [...new Set(tried.map(([, { tool }]) => tool)), 'Mods'];

describe.each(tried)('%s', (kind, entry) => {
  const { tool, alsoIn, id, at, cannot = {}, isUnlisted, links = () => {} } = entry;
  const { copy = { [kind]: 1 }, paste = { [kind]: 1 }, remove = { [kind]: 1 } } = entry;
  const titled = (behaviour, title) => (cannot[behaviour] ? `${title}? No: ${cannot[behaviour]}` : title);

  const home = { ...world, ...entry.records };

  async function start(options) {
    const editor = await boot({ home, ...options });
    const { game, page } = editor;
    await editor.click(tool);
    if (entry.under) {
      await game.click(row(game, entry.under));
      await game.press('ArrowRight');
    }
    const choose = (name) => (entry.isSearchedFor ? find(game, name) : game.click(row(game, name)));
    const select = async () => (entry.row ? choose(entry.row) : at && editor.clickAt(at));
    await select();
    const [label, text] = entry.field;
    const putDown = async () => entry.putDownAt && editor.clickAt(entry.putDownAt);
    async function edit() {
      if (entry.part) await game.click(page.locator(entry.part), { position: { x: 30, y: 10 } });
      await field(game, label).and(page.getByRole('textbox')).first().fill(String(text));
      await game.press('Enter');
    }
    async function duplicate() {
      await game.press('Control+d');
      await putDown();
    }
    /** Changes a field, and where there can be copies, adds one. */
    async function work() {
      await edit();
      if (isUnlisted) return;
      if (entry.part) await select();
      await duplicate();
    }
    return { ...editor, before: await editor.records(), putDown, edit, duplicate, work };
  }

  async function expectNothingToActOn({ game, page, records, before }, keys) {
    await game.press(keys);
    expect(await page.getByRole('status').filter({ hasText: 'Select something first.' }).count()).toBe(1);
    expect(await records()).toEqual(before);
  }

  test(titled('select', 'a click selects it from any tool'), async () => {
    if (cannot.select) {
      const { selected } = await start();
      return expect(await selected()).toEqual(isUnlisted ? [] : [`${kind} ${id}`]);
    }
    const { game, click, clickAt, selected } = await boot();
    for (const other of tools) {
      await click(other);
      // There, a plain click is on the HUD's own screen.
      await clickAt(at, { shift: other === 'HUD' });
      const isOpen = await button(game, other === alsoIn ? other : tool)
        .first()
        .getAttribute('aria-pressed');
      expect([other, await selected(), isOpen]).toEqual([other, [`${kind} ${id}`], 'true']);
      await game.press('Escape');
    }
  });

  test(titled('copy', 'a duplicate refers to itself, and has a name of its own'), async () => {
    const editor = await start();
    if (cannot.copy) return expectNothingToActOn(editor, 'Control+d');
    await editor.duplicate();
    const after = await editor.records();
    const copies = added(editor.before, after);
    expect(counts(copies)).toEqual(copy);
    links(copies);
    expect(after).toMatchObject(editor.before);
    const [chosen] = await editor.selected();
    const made = copies[kind].find((record) => chosen === `${kind} ${record.id}`);
    expect(made.name ?? made.id).not.toBe(after[kind][id].name ?? id);
    expect(await editor.problems()).toEqual([]);
  });

  test(titled('paste', 'it pastes into another level with all that it needs'), async () => {
    const editor = await start({ away: entry.away });
    if (cannot.paste) return expectNothingToActOn(editor, 'Control+c');
    await editor.game.press('Control+c');
    await editor.switchTo('away');
    await editor.click('Values');
    const empty = await editor.records();
    await editor.game.press('Control+v');
    await editor.putDown();
    await editor.game.frame();
    const copies = added(empty, await editor.records());
    expect(counts(copies)).toEqual(paste);
    links(copies);
    expect(copies[kind].map(({ name }) => name)).toContain(editor.before[kind][id].name);
    expect(await editor.problems()).toEqual([]);
    const [, shared] = await editor.files();
    expect(shared).toEqual({});
  });

  test(titled('mix', 'it is duplicated and deleted together with another kind'), async () => {
    const editor = await start();
    const { game, before, records, selected } = editor;
    const otherKind = kind === 'props' ? 'rooms' : 'props';
    const other = kindTable[otherKind];
    await editor.clickAt(other.at, { shift: true });
    if (cannot.mix) return expect(await selected()).toEqual([`${otherKind} ${other.id}`]);
    expect(await selected()).toEqual([`${kind} ${id}`, `${otherKind} ${other.id}`]);
    await game.press('Control+d');
    await game.frame();
    const copies = added(before, await records());
    expect(counts(copies)).toEqual({ ...copy, [otherKind]: (copy[otherKind] ?? 0) + 1 });
    links(copies);
    expect([(await selected()).length, await editor.problems()]).toEqual([2, []]);
    await game.press('Delete');
    await expect.poll(records).toEqual(before);
  });

  test(titled('remove', 'Delete takes it, with what only it used'), async () => {
    const editor = await start();
    if (isUnlisted) return expectNothingToActOn(editor, 'Delete');
    await editor.game.press('Delete');
    const after = await editor.records();
    if (cannot.remove) expect(after[kind][id].deleted).toBe(true);
    else expect(counts(added(after, editor.before))).toEqual(remove);
    expect(await editor.problems()).toEqual([]);
    await editor.game.press('Control+z');
    expect(await editor.records()).toEqual(editor.before);
  });

  test('an edited field resets, and each edit undoes and redoes in one step', async () => {
    const { game, page, edit, work, records, before } = await start();
    await edit();
    const key = entry.field[2];
    expect((await records())[kind][id][key]).not.toEqual(before[kind][id][key]);
    await game.click(page.locator('.origin[data-layer=draft]').filter({ visible: true }));
    expect(await records()).toEqual(before);

    await work();
    const after = await records();
    const steps = isUnlisted ? 1 : 2;
    for (let step = 0; step < steps; step++) {
      expect(await records()).not.toEqual(before);
      await game.press('Control+z');
    }
    expect(await records()).toEqual(before);
    for (let step = 0; step < steps; step++) await game.press('Control+Shift+z');
    expect(await records()).toEqual(after);
  });

  test('its edits make a mod that goes on and off, and a level that loads as it was saved', async () => {
    const { game, work, records, problems, before } = await start();
    await work();
    const after = await records();
    expect(after).not.toEqual(before);
    const { mod, saved, shared } = await game.run(({ midplay: { mods, document } }) => {
      const [saved, shared] = [document.save(), document.saveShared()];
      return { mod: mods.export({ id: 'mine', name: 'Mine' }), saved, shared };
    });

    await boot({ home });
    await game.run(({ midplay }, mod) => midplay.mods.install(mod), mod);
    await game.frame(2);
    expect([await records(), await problems()]).toEqual([after, []]);
    await game.run(({ midplay }) => midplay.mods.setEnabled('mine', false));
    expect(await records()).toEqual(before);

    await boot({ home: saved, shared });
    expect([await records(), await problems(), await game.save()]).toEqual([after, [], saved]);
  });
});
