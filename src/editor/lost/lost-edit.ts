import type { Document, Problem } from '../../document/types';
import type { Session } from '../session';
import type { ToolContext } from '../tool';

/** Something that could take a lost edit. */
export interface Recipient {
  readonly label: string;
  /** Makes one undo step. */
  give(): unknown;
}

/** A stored edit that nothing takes any more. */
export interface LostEdit {
  /** Its line in the list of problems, in place of those that it `replaces`. */
  readonly message: string;
  readonly replaces: readonly Problem[];
  /** What to know before choosing. */
  readonly advice?: string;
  /** A mod keeps an edit that was given away. It is then no problem any more. */
  readonly isGiven?: boolean;
  /** The likeliest first. */
  recipients(): readonly Recipient[];
  drop(): unknown;
}

export type LostEditFinder = (problems: readonly Problem[]) => LostEdit[];

const declared = new WeakMap<Document, Set<LostEditFinder>>();

/** For a kind whose records wait for something of the game's, which only its tool can tell has gone. */
export function declareLostEdits({ document, onDispose }: ToolContext, find: LostEditFinder): void {
  const all = declared.get(document) ?? new Set();
  declared.set(document, all.add(find));
  onDispose(() => all.delete(find));
}

export const declaredFinders = (document: Document): LostEditFinder[] => [...(declared.get(document) ?? [])];

const maxRecipients = 300;

/** Asks whether to give a lost edit to something else or to drop it, and does that. */
export async function settleLostEdit({ dialogs }: Session, lost: LostEdit): Promise<void> {
  const recipients = lost.recipients().slice(0, maxRecipients);
  const form = { recipient: 0 };
  const answer = await dialogs.ask({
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
