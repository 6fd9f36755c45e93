import type { RecordOf } from 'midplay';
import type { prefabKind } from 'midplay/world';

/** What a prefab's record says of it as a room. */
export type Markup = NonNullable<RecordOf<typeof prefabKind>['room']>;

export type DoorMarkup = NonNullable<Markup['doors']>[string];

export const partRoles = ['open', 'closed'] as const;

export type PartRole = (typeof partRoles)[number];
