import * as v from 'valibot';
import type { LayeredDocument } from '../../../document/document';
import { isEqual } from '../../../document/json';
import { uniqueName } from '../../../document/unique-name';
import type { Feedback } from '../../feedback';
import type { Keymap } from '../../input/keymap';
import type { Preferences } from '../../preferences';
import { LevelStore } from './level-store';
import type { Navigation } from './navigation';
import { type Viewpoint, viewpointSchema } from './viewpoint';

export interface Bookmark {
  readonly name: string;
  readonly viewpoint: Viewpoint;
}

export interface BookmarksNeeds {
  readonly game: string;
  readonly document: LayeredDocument;
  readonly keymap: Keymap;
  readonly preferences: Preferences;
  readonly feedback: Feedback;
  readonly navigation: Navigation;
}

/** The open level's named views. Each is also a command, so that it can be found by its name. */
export class Bookmarks {
  readonly #store;
  readonly #group = { label: 'Bookmarks', menu: 'nested' } as const;
  #level?: string;
  #all: readonly Bookmark[] = [];
  #visited?: Bookmark;

  constructor(private readonly needs: BookmarksNeeds) {
    // One damaged bookmark doesn't cost the others.
    const bookmark = v.fallback(v.nullable(v.object({ name: v.string(), viewpoint: viewpointSchema() })), null);
    this.#store = new LevelStore(needs.preferences, 'bookmarks', needs.game, v.array(bookmark));
  }

  get all(): readonly Bookmark[] {
    return this.#all;
  }

  /** The one that the camera is at. */
  get current(): Bookmark | undefined {
    const camera = this.needs.navigation.fly?.camera;
    const isHere = ({ viewpoint }: Bookmark) => isEqual(viewpoint.position, camera?.position.toArray());
    return this.#all.filter(isHere).find((each, index, here) => each === this.#visited || index === here.length - 1);
  }

  followLevel(): void {
    const level = this.needs.document.files[0].id;
    if (level === this.#level) return;
    this.#level = level;
    this.#list(this.#store.get(level)?.filter((bookmark) => bookmark !== null) ?? []);
  }

  add(wanted = ''): void {
    const { navigation, feedback } = this.needs;
    navigation.steer(({ viewpoint }) => {
      const name = uniqueName(
        wanted.trim() || `View ${this.#all.length + 1}`,
        new Set(this.#all.map(({ name }) => name)),
      );
      this.#visited = { name, viewpoint };
      this.#save([...this.#all, this.#visited]);
      feedback.notify(`Bookmarked this view as “${name}”.`);
    });
  }

  goTo(bookmark: Bookmark): void {
    this.#visited = bookmark;
    this.needs.navigation.goTo(bookmark.viewpoint);
  }

  /** From a view that isn't bookmarked, it goes back to the last that was visited. */
  step(way: 1 | -1): void {
    const { current } = this;
    const visited = this.#all.find((bookmark) => bookmark === this.#visited);
    const next = current ? this.#all.at((this.#all.indexOf(current) + way) % this.#all.length) : visited;
    const bookmark = next ?? this.#all.at(Math.min(way, 0));
    if (!bookmark) return;
    this.goTo(bookmark);
    this.needs.feedback.notify(bookmark.name);
  }

  delete(bookmark: Bookmark): void {
    this.#save(this.#all.filter((other) => other !== bookmark));
  }

  #save(all: Bookmark[]): void {
    this.#store.set(this.#level ?? '', all);
    this.#list(all);
  }

  #list(all: readonly Bookmark[]): void {
    const { keymap } = this.needs;
    this.#all = all;
    keymap.remove(this.#group);
    for (const bookmark of all) {
      const { name } = bookmark;
      keymap.add({ name: `bookmark.${name}`, label: `Go to ${name}`, run: () => this.goTo(bookmark) }, this.#group);
    }
  }
}
