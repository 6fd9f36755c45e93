import type { LayeredDocument } from '../../document/document';
import type { Reports } from '../../runtime/reports';
import { bringBack, listDiscarded } from '../../storage/discards';
import type { Storage } from '../../storage/storage';
import { thirdPartyWarning } from '../../storage/third-party';
import type { ShowConflicts } from '../changes/conflict-dialog';
import type { Wording } from '../changes/wording';
import type { Action } from '../command';
import type { Feedback } from '../feedback';
import type { Alert } from '../frame/messages';
import type { Saving } from './saving';

export interface AlertsNeeds {
  readonly document: LayeredDocument;
  readonly storage: Storage;
  readonly reports: Reports;
  readonly saving: Saving;
  readonly wording: Wording;
  readonly feedback: Feedback;
  readonly showConflicts: ShowConflicts;
}

/** The warnings that an edit could be lost. */
export function createAlerts(needs: AlertsNeeds): Alert[] {
  const { document, storage, reports, saving, wording, feedback, showConflicts } = needs;
  const download: Action = {
    label: 'Download',
    run: () => (document.limit ? feedback.run(saving.command) : saving.download()),
  };
  let frameWarning = thirdPartyWarning();
  const dismiss: Action = {
    label: 'Got it',
    run() {
      frameWarning = undefined;
    },
  };

  function conflicts(): string | undefined {
    const [first, ...others] = storage.drafts.conflicted();
    if (!first) return undefined;
    const isOnDisk = [first, ...others].every(({ row }) => row.conflicts.every(({ from }) => from === 'disk'));
    const { name } = wording.describeRecord(first);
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
    { message: () => saving.hasDraft && frameWarning, actions: [download, dismiss] },
    { message: () => saving.fault, actions: [] },
    { message: conflicts, actions: [{ label: 'Choose', run: () => showConflicts() }] },
    {
      message: () =>
        storage.discardedElsewhere && 'Another tab has discarded unsaved changes, so they have gone here too.',
      actions: [
        { label: 'Keep them', run: keepDiscarded },
        {
          label: 'Let them go',
          run() {
            storage.discardedElsewhere = undefined;
          },
        },
      ],
    },
  ];
}
