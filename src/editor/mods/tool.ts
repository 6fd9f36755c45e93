import type { Problem } from '../../document/problem';
import { conflictsIn, isModdable } from '../../mods/describe';
import { linkPrefix, readModLink } from '../../mods/link';
import { withNames } from '../../mods/names';
import { isZipFile, offerMod } from '../../mods/prompt';
import { discard } from '../../storage/discards';
import type { Storage } from '../../storage/storage';
import { thirdPartyWarning } from '../../storage/third-party';
import type { ChangeLists } from '../changes/change-list';
import type { Action } from '../command';
import { icons } from '../icons';
import { defineTool, noFeature, type Tool, type ToolContext } from '../tools/tool';
import { type Card, type CardNeeds, cardStyles, createCard } from './card';
import { describeOverrides } from './overrides';

export interface ModsToolNeeds extends CardNeeds {
  readonly storage: Storage;
  readonly changeLists: ChangeLists;
  readonly exportAction: Action;
  listProblems(): Problem[];
}

/**
 * Reviews and exports the draft, and manages installed mods. It works on the layers beneath the records, which no tool
 * can see, so it is a part of the shell: every editor of a moddable game has it.
 */
export function createModsTool(needs: ModsToolNeeds): Tool {
  return defineTool({
    name: 'mods',
    label: 'Mods',
    icon: 'M2.5 5.5h3a2 2 0 1 1 3 0h3v3a2 2 0 1 1 0 3v2h-9v-3a1.5 1.5 0 1 0 0-2z',
    feature: noFeature,
    kinds: [],
    start: (tool) => start(needs, tool),
  });
}

function start(needs: ModsToolNeeds, tool: ToolContext): void {
  const { document, storage, mods, reopening, changeLists, exportAction, listProblems } = needs;
  const hasDraft = () => document.draft.size > 0;
  tool.style(cardStyles);
  const isLink = (text: string) => /^https?:\S+$/.test(text.trim()) && text.includes(linkPrefix);
  tool.opens({
    reads: 'mods',
    recognises: (text) => /"format"\s*:\s*"midplay-mod"/.test(text) || isLink(text),
    open: async (text) => (await offerMod(mods, isLink(text) ? readModLink(text.trim()) : text)) && tool.activate(),
  });
  tool.opens({
    reads: 'mods',
    async take(files) {
      const unzipped = mods.zips?.openUnzipped(files);
      if (unzipped) {
        if (await offerMod(mods, unzipped)) tool.activate();
        return [];
      }
      const others = [];
      for (const dropped of files) {
        if (!(await isZipFile(dropped.file))) others.push(dropped);
        else if (await offerMod(mods, mods.openZip(dropped.file))) tool.activate();
      }
      return others;
    },
  });

  // However the changes go, the work on a reopened mod ends with them.
  tool.onDispose(
    document.events.on('draft', () => {
      if (!hasDraft()) reopening.end();
    }),
  );

  let known: { revision: number; cards: Card[] } | undefined;
  function describeMods(): Card[] {
    const problems = listProblems();
    const conflicts = conflictsIn(mods);
    return mods.list().map((mod, index, all) => ({
      mod,
      index,
      earlier: all[index - 1],
      later: all[index + 1],
      warnings: [
        ...describeOverrides(mods, mod),
        ...problems.filter((problem) => problem.mod === mod.id).map((problem) => withNames(mods, problem)),
        ...conflicts.filter(({ loser }) => loser === mod.id).map(({ message }) => message),
      ],
    }));
  }
  function cards() {
    if (known?.revision !== tool.revision) known = { revision: tool.revision, cards: describeMods() };
    return known.cards;
  }

  async function revertAll() {
    const text = 'Every level goes back to the game and your mods. The list of changes in the bar can bring them back.';
    if (!(await tool.ask({ title: 'Revert all your changes?', text, answers: ['Revert all'] }))) return;
    await discard(storage, storage.drafts.all());
  }

  tool.panel((panel) => {
    panel.note(thirdPartyWarning() ?? '', 'warning');
    panel.section('Your changes', (section) => {
      section.note(
        () =>
          !hasDraft() && 'Change something in another tool. It is kept in this browser, and you can share it as a mod.',
      );
      const changes = changeLists.createLive((drafted, entry) => !isModdable(mods, drafted, entry) && 'not moddable');
      section.custom(changes, { when: hasDraft });
      section.actions(exportAction, {
        label: 'Revert all',
        icon: icons.reset,
        disabled: exportAction.disabled,
        run: revertAll,
      });
    });
    panel.section('Installed', (section) => {
      section.dynamic(cards, (list, all) => {
        list.note(all.length === 0 ? 'No mods yet. Drop one on the game, or choose its file.' : '');
        for (const card of all) list.custom(createCard(needs, card));
      });
      section.actions({
        label: 'Install a mod',
        icon: icons.open,
        hint: 'A newer version updates it in place',
        run: () => tool.chooseFile(),
      });
    });
  });
}
