import { bringBack, listDiscarded } from '../../storage/discards';
import { thirdPartyWarning } from '../../storage/third-party';
import { showConflicts } from '../changes/conflict-dialog';
import { describeRecord } from '../changes/wording';
import type { Action } from '../command';
import type { Session } from '../session';

/** A warning that stands over the game for as long as it has a message. */
export interface Alert {
  message(): string | false | undefined;
  readonly actions: readonly Action[];
}

/** The warnings that an edit could be lost. */
export function alertsOf(session: Session): Alert[] {
  const { reports, storage } = session.host;
  const download: Action = {
    label: 'Download',
    run: () => (session.document.limit ? session.run(session.saving.command) : session.saving.download()),
  };
  let frameWarning = thirdPartyWarning();
  const dismiss: Action = {
    label: 'Got it',
    run() {
      frameWarning = undefined;
    },
  };

  function conflicts(): string | undefined {
    const [first, ...others] = storage.drafts.contested();
    if (!first) return undefined;
    const isOnDisk = [first, ...others].every(({ row }) => row.rivals.every(({ from }) => from === 'disk'));
    const { name } = describeRecord(session, first);
    const what = others.length > 0 ? `${name} and ${others.length} more were` : `${name} was`;
    const how = isOnDisk ? 'also changed on disk' : 'changed in two places at once';
    return `${what} ${how}. Both values are kept until you choose.`;
  }

  async function keepDiscarded() {
    const discarded = (await listDiscarded(storage)).find(({ id }) => id === storage.discardedElsewhere);
    storage.discardedElsewhere = undefined;
    if (discarded) await bringBack(storage, discarded);
  }

  return [
    { message: () => reports.get('storage')?.message, actions: [download] },
    { message: () => session.saving.hasDraft && frameWarning, actions: [download, dismiss] },
    { message: () => session.saving.fault, actions: [] },
    { message: conflicts, actions: [{ label: 'Choose', run: () => showConflicts(session) }] },
    {
      message: () =>
        storage.discardedElsewhere && 'Another tab has discarded unsaved changes, so they have gone here too.',
      actions: [
        { label: 'Keep them', run: keepDiscarded },
        { label: 'Let them go', run: () => Object.assign(storage, { discardedElsewhere: undefined }) },
      ],
    },
  ];
}
