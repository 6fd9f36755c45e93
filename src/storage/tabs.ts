import type { Address } from '../document/changes';
import type { Reading } from './known-files';

/** What one tab tells the others. */
export type News =
  | { readonly type: 'rows'; readonly addresses: readonly Address[] }
  | { readonly type: 'file'; readonly reading: Reading }
  | { readonly type: 'discard' | 'mod'; readonly id: string };

export interface Tabs {
  tell(news: News): void;
  close(): void;
}

/** The game's other tabs in this browser. */
export function joinTabs(game: string, hear: (news: News) => void): Tabs {
  let channel: BroadcastChannel | undefined = new BroadcastChannel(`midplay:${game}`);
  channel.onmessage = ({ data }: MessageEvent<News>) => hear(data);
  // In Node, an open channel would keep a script from ending.
  Reflect.get(channel, 'unref')?.call(channel);
  return {
    tell: (news) => channel?.postMessage(news),
    close() {
      channel?.close();
      channel = undefined;
    },
  };
}
