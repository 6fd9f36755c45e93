import type { Address } from '../document/address';
import type { FileSnapshot } from './known-files';

/** What one tab tells the others. */
export type TabMessage =
  | { readonly type: 'rows'; readonly addresses: readonly Address[] }
  | { readonly type: 'file'; readonly snapshot: FileSnapshot }
  | { readonly type: 'discard' | 'mod'; readonly id: string };

export interface Tabs {
  broadcast(message: TabMessage): void;
  close(): void;
}

/** The game's other tabs in this browser. */
export function joinTabs(game: string, receive: (message: TabMessage) => void): Tabs {
  let channel: BroadcastChannel | undefined = new BroadcastChannel(`midplay:${game}`);
  channel.onmessage = ({ data }: MessageEvent<TabMessage>) => receive(data);
  // In Node, an open channel would keep a script from ending.
  Reflect.get(channel, 'unref')?.call(channel);
  return {
    broadcast: (message) => channel?.postMessage(message),
    close() {
      channel?.close();
      channel = undefined;
    },
  };
}
