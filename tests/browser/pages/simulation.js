// Two tabs, a disk that others change, reloads and failing writes, on the browser's own IndexedDB and channels.
// It imports the source file by file, so that a test can serve a broken merge in place of the real one.
import * as v from 'valibot';
import { createMidplay, defineKind } from '../../../src/index.ts';
import { conflictsIn, settle } from '../../../src/storage/conflicts.ts';
import { bringBack, discard, listDiscarded, toDiscard } from '../../../src/storage/discards.ts';
import { Disk } from '../../../src/storage/disk.ts';
import { levelsIn } from '../../../src/storage/level-folder.ts';

const number = v.optional(v.number(), 0);
const crates = defineKind({
  name: 'crates',
  schema: v.object({
    weight: number,
    stack: v.optional(v.array(v.number()), []),
    paint: v.optional(v.object({ hue: number, gloss: number }), {}),
  }),
});
const rules = defineKind({
  name: 'rules',
  sparse: true,
  gameWide: true,
  schema: v.object({ jump: number, run: number }),
});
const fieldsOf = { crates: [['weight'], ['stack'], ['paint', 'hue'], ['paint', 'gloss']], rules: [['jump'], ['run']] };
const idsOf = { crates: ['a', 'b', 'c', 'd'], rules: ['hero', 'foe'] };
const fileOf = { crates: 'level', rules: 'shared' };

/** Every edit writes a number that no other does, so a number's being somewhere means that the edit is. */
const numbersIn = (json) =>
  typeof json === 'object' ? Object.values(json ?? {}).flatMap(numbersIn) : [json].filter(Number.isFinite);
const factsIn = (json, path = []) =>
  typeof json === 'object'
    ? Object.entries(json).flatMap(([key, inner]) => factsIn(inner, [...path, key]))
    : [`${path.join(' ')} = ${json}`];
const nextTask = () => scheduler.postTask(() => {});

function randomFrom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return { chance: (odds) => random() < odds, pick: (list) => list[Math.floor(random() * list.length)] };
}

const { put, delete: remove } = IDBObjectStore.prototype;

class Simulation {
  /** The numbers that showed, and that nobody who could see them has taken away. */
  owed = new Set();
  failing = { store: false, disk: false };
  /** The steps since the last check, for whoever must find a fault. */
  trail = [];
  facts = new Set();
  #last = 0;

  constructor(seed, counts) {
    this.random = randomFrom(seed);
    this.counts = counts;
    this.game = `simulation-${seed}`;
    const file = (id, records) => JSON.stringify({ format: 'midplay', version: 1, game: this.game, id, records });
    this.texts = { level: file('level', { crates: { a: {}, b: {} } }), shared: file('shared', {}) };
    const { failing } = this;
    for (const write of [put, remove]) {
      IDBObjectStore.prototype[write.name] = function (...given) {
        const request = write.apply(this, given);
        if (failing.store) this.transaction.abort();
        return request;
      };
    }
  }

  async openTab() {
    let host;
    const editor = {
      mount(given) {
        host = given;
        return { show() {}, hide() {}, dispose() {} };
      },
    };
    const midplay = await createMidplay({
      game: this.game,
      ...this.texts,
      editor: { access: 'designer', canvas: document.createElement('canvas'), load: async () => ({ default: editor }) },
    });
    for (const kind of [crates, rules]) midplay.document.ids(kind);
    await midplay.open();
    const tab = { midplay, document: host.document, storage: host.storage, jobs: new Set() };
    tab.disk = new Disk(tab.storage, levelsIn(this.#folder(), this.game));
    this.start(tab, tab.disk.refresh());
    return tab;
  }

  #folder() {
    // As on a real disk, no two things happen in one millisecond.
    const slowly = async (job) => {
      await nextTask();
      for (const started = Date.now(); Date.now() === started; );
      return job();
    };
    return {
      paths: async () => Object.keys(this.texts),
      read: async (path) => new TextEncoder().encode(this.texts[path]),
      write: (path, text) => {
        const checked = this.texts[path];
        return slowly(() => {
          if (this.failing.disk || this.texts[path] !== checked) throw new Error('The write failed.');
          this.texts[path] = text;
          this.count('files written');
        });
      },
    };
  }

  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** Lets a job run on while other steps are taken. */
  start(tab, job) {
    const running = job.catch(() => this.count('failed saves')).finally(() => tab.jobs.delete(running));
    tab.jobs.add(running);
  }

  shownIn = ({ document }) =>
    [crates, rules].map((kind) => document.ids(kind).map((id) => [id, document.stored(kind, id)]));

  /** Runs what a person does in a tab. What it takes off their screen they saw, and what it puts there is owed. */
  act(tab, job) {
    const before = new Set(numbersIn(this.shownIn(tab)));
    job();
    const after = new Set(numbersIn(this.shownIn(tab)));
    for (const gone of before.difference(after)) this.owed.delete(gone);
    return [...after.difference(before)];
  }

  newEdit() {
    const { pick } = this.random;
    const kind = pick([crates, crates, rules]);
    const path = pick(fieldsOf[kind.name]);
    const number = ++this.#last;
    return { kind, id: pick(idsOf[kind.name]), path, number, value: path[0] === 'stack' ? [number] : number };
  }

  #write(tab, { kind, id, path, value }) {
    return (tx) => {
      if (!kind.sparse && !tab.document.get(kind, id)) tx.add(kind, id, {});
      tx.set(kind, id, path, value);
    };
  }

  /** Ends the tab's drag, as a release would. */
  release(tab) {
    const { drag } = tab;
    tab.drag = undefined;
    if (!drag) return;
    if (tab.document.gesture !== drag.gesture) throw new Error('A change from elsewhere ended a drag.');
    drag.gesture.commit();
    for (const covered of drag.covered) this.owed.delete(covered);
    this.owed.add(drag.number);
  }

  actions = {
    edit: (tab) => {
      const edit = this.newEdit();
      this.act(tab, () => tab.document.edit('Edit', this.#write(tab, edit)));
      this.owed.add(edit.number);
    },
    drag: (tab) => {
      const edit = this.newEdit();
      const before = numbersIn(this.shownIn(tab));
      const write = this.#write(tab, edit);
      const gesture = tab.document.begin('Drag');
      gesture.preview(write);
      const after = numbersIn(this.shownIn(tab));
      tab.drag = { gesture, number: edit.number, covered: before.filter((number) => !after.includes(number)) };
    },
    remove: (tab) => {
      const { kind, id, path } = this.newEdit();
      if (!tab.document.get(kind, id)) return;
      const where = this.random.chance(0.5) ? [] : path;
      this.act(tab, () => tab.document.edit('Remove', (tx) => tx.set(kind, id, where, undefined)));
    },
    undo: (tab) => this.act(tab, () => tab.document.undo()),
    redo: (tab) => this.act(tab, () => tab.document.redo()),
    settle: (tab) => {
      const conflict = this.random.pick(conflictsIn(tab.storage));
      if (!conflict) return;
      const winner = this.random.pick(['shown', 'other']);
      this.act(tab, () => settle(tab.storage, [conflict], winner));
      if (winner === 'shown') for (const number of numbersIn(conflict.other.value)) this.owed.delete(number);
      this.count(`conflicts with a ${conflict.other.from} settled`);
    },
    save: (tab) => this.start(tab, tab.disk.save()),
    discard: async (tab) => {
      if (this.failing.store) return;
      const rows = toDiscard(tab.storage, [this.random.pick(['level', 'shared'])]);
      for (const number of numbersIn(rows.map(({ row }) => row.conflicts.map(({ value }) => value))))
        this.owed.delete(number);
      this.act(tab, () => this.start(tab, discard(tab.storage, rows)));
    },
    'bring back': async (tab) => {
      const [discarded] = await listDiscarded(tab.storage);
      if (discarded) this.act(tab, () => this.start(tab, bringBack(tab.storage, discarded)));
    },
    'change on disk': () => {
      const { kind, id, path, value, number } = this.newEdit();
      const file = JSON.parse(this.texts[fileOf[kind.name]]);
      const before = numbersIn(file.records);
      const keys = [kind.name, id, ...path];
      if (this.random.chance(0.1)) delete file.records[kind.name]?.[id];
      else keys.slice(0, -1).reduce((object, key) => (object[key] ??= {}), file.records)[keys.at(-1)] = value;
      const after = numbersIn(file.records);
      for (const gone of before) if (!after.includes(gone)) this.owed.delete(gone);
      if (after.includes(number)) this.owed.add(number);
      this.texts[fileOf[kind.name]] = JSON.stringify(file);
      for (const started = Date.now(); Date.now() === started; );
    },
    'notice the disk': (tab) => this.start(tab, tab.disk.refresh()),
    reload: async (tab) => {
      await Promise.all(tab.jobs);
      if (!tab.storage.leave()) return this.count('times that the browser asked');
      // What the page hadn't written yet is never written.
      const { store } = this.failing;
      this.failing.store ||= this.random.chance(0.5);
      tab.midplay.dispose();
      await tab.storage.store.close();
      this.failing.store = store;
      this.tabs[this.tabs.indexOf(tab)] = await this.openTab();
    },
    'fail or mend': () =>
      Object.assign(this.failing, { store: this.random.chance(0.3), disk: this.random.chance(0.3) }),
  };

  odds = Object.entries({
    ...{ edit: 12, drag: 3, remove: 2, undo: 3, redo: 1, settle: 8, save: 4, discard: 1, 'bring back': 1 },
    ...{ 'change on disk': 3, 'notice the disk': 3, reload: 1, 'fail or mend': 1 },
  }).flatMap(([name, weight]) => Array(weight).fill(name));

  async step() {
    const { pick, chance } = this.random;
    const [tab, name] = [pick(this.tabs), pick(this.odds)];
    const index = this.tabs.indexOf(tab);
    if (!/disk|fail/.test(name)) this.release(tab);
    await this.actions[name](tab);
    this.count(name);
    this.#note(`${name} in tab ${index + 1}`);
    while (chance(0.6)) await nextTask();
    if (chance(0.3)) await tab.storage.store.read('none');
    this.#note('meanwhile');
  }

  #note(what) {
    const othersIn = ({ storage }) =>
      conflictsIn(storage).map(({ id, other }) => [`${id}.${other.path} (${other.from})`, other.value]);
    const places = this.tabs.map((tab) => ({
      shown: Object.fromEntries(this.shownIn(tab).flat()),
      ...Object.fromEntries(othersIn(tab).map(([key, value]) => [`other ${key} ${JSON.stringify(value)}`, value ?? 0])),
    }));
    const disk = Object.values(this.texts).map((text) => JSON.parse(text).records);
    const now = new Set(factsIn({ 'tab 1': places[0], 'tab 2': places[1], disk }));
    const marked = (sign, facts) => [...facts].map((fact) => `\n    ${sign} ${fact}`);
    const news = [...marked('-', this.facts.difference(now)), ...marked('+', now.difference(this.facts))];
    if (news.length > 0 || what !== 'meanwhile')
      this.trail.push(what + (this.failing.store ? ' (store failing)' : '') + news.join(''));
    this.facts = now;
  }

  /** Lets everything that is on its way arrive. Then the tabs must agree, and nothing that is owed may be missing. */
  async check() {
    Object.assign(this.failing, { store: false, disk: false });
    for (const tab of this.tabs) this.release(tab);
    const views = () =>
      this.tabs.map((tab) =>
        JSON.stringify([
          this.shownIn(tab)
            .map(numbersIn)
            .map((list) => list.sort()),
          conflictsIn(tab.storage).length,
        ]),
      );
    const isQuiet = () =>
      this.tabs.every(({ storage }) => storage.store.due.length === 0) && new Set(views()).size === 1;
    for (let round = 0; round < 2 || !isQuiet(); round++) {
      if (round === 50) return `The tabs don’t agree: ${views().join(' and ')}.`;
      for (const tab of this.tabs) {
        await Promise.all(tab.jobs);
        await tab.disk.refresh();
        await tab.storage.store.write('flush', () => {});
      }
    }
    const [tab] = this.tabs;
    const there = new Set(numbersIn([this.shownIn(tab), conflictsIn(tab.storage).map(({ other }) => other.value)]));
    const lost = [...this.owed.difference(there)];
    return lost.length > 0 ? `Lost: ${lost.join(', ')}.` : undefined;
  }

  async run(steps) {
    this.tabs = [await this.openTab(), await this.openTab()];
    let fault;
    for (let step = 1; step <= steps && !fault; step++) {
      await this.step();
      if (step % 20 > 0) continue;
      const found = await this.check();
      this.#note('check');
      fault = found && [found, ...this.trail].join('\n');
      this.trail = [];
    }
    for (const { midplay } of this.tabs) midplay.dispose();
    return fault;
  }
}

window.game = {
  frame() {},
  /** Runs from the start for every 500 steps. Gives what happened how often, and the first fault. */
  async simulate({ seed, steps }) {
    const counts = {};
    for (let run = 0; run < steps / 500; run++) {
      const fault = await new Simulation(seed + run, counts).run(500);
      if (fault) return { counts, fault: `Seed ${seed + run}. ${fault}` };
    }
    return { counts };
  },
};
