import type { Problem } from '../../document/problem';
import type { Dialogs } from '../frame/dialogs';
import { type GoneLevelsNeeds, watchForGoneLevels } from './gone-levels';
import { findGoneRecords, type GoneRecordsNeeds } from './gone-records';
import type { LostEdit, LostEditFinder } from './lost-edit';

export interface LostEditsNeeds extends GoneRecordsNeeds, GoneLevelsNeeds {
  readonly dialogs: Dialogs;
}

const maxRecipients = 300;

/** The stored edits that nothing takes any more, and what can be done about them. */
export class LostEdits {
  readonly #finders = new Set<LostEditFinder>();
  readonly #findGoneLevels;

  constructor(private readonly needs: LostEditsNeeds) {
    this.#findGoneLevels = watchForGoneLevels(needs);
  }

  /** Adds a tool's own finder. Returns what takes it out again. */
  declare(find: LostEditFinder): () => void {
    this.#finders.add(find);
    return () => this.#finders.delete(find);
  }

  find(problems: readonly Problem[]): LostEdit[] {
    const declared = [...this.#finders].flatMap((find) => find(problems));
    return [...declared, ...findGoneRecords(this.needs, problems), ...this.#findGoneLevels()];
  }

  /** Asks whether to give a lost edit to something else or to drop it, and does that. */
  async settle(lost: LostEdit): Promise<void> {
    const recipients = lost.recipients().slice(0, maxRecipients);
    const form = { recipient: 0 };
    const answer = await this.needs.dialogs.ask({
      title: 'Nothing takes this edit',
      text: lost.message,
      answers: recipients.length > 0 ? ['Give', 'Drop'] : ['Drop'],
      form(panel) {
        const options = recipients.map(({ label }, index) => [label, index] as const);
        if (recipients.length > 0) panel.state(form).choice('recipient', { label: 'Give it to', options });
        else panel.note('Nothing here could take it instead.');
        panel.note(lost.advice ?? '');
      },
    });
    if (answer === 'Give') await recipients[form.recipient]?.give();
    else if (answer === 'Drop') await lost.drop();
  }
}
