import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { beforeAll } from 'vitest';
import { manifest } from '../../scripts/entries.mjs';
import { install, pack, useFolder } from './package.js';

/** Git with none of this machine's settings. */
const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

/** A folder inside a game, in which programs are run. */
class Project {
  constructor(game) {
    this.folder = mkdtempSync(join(game, 'project '));
    this.command = join(game, 'node_modules/midplay', manifest.bin.midplay);
  }

  read(name) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  /** By name, each file's text, bytes or JSON. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const isJson = typeof content === 'object' && !Buffer.isBuffer(content);
      writeFileSync(join(this.folder, name), isJson ? JSON.stringify(content, null, 2) : content);
    }
    return this;
  }

  #run(program, words) {
    const { status, stdout, stderr } = spawnSync(program, words, { cwd: this.folder, env, encoding: 'utf8' });
    return { status, output: stdout + stderr };
  }

  midplay(...words) {
    return this.#run(process.execPath, [this.command, ...words]);
  }

  git(...words) {
    return this.#run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...words]);
  }

  /** Commits `level.json` on two branches and merges them. With no `base`, both branches add it. */
  gitMerge({ base, ours, theirs }, driver = `node "${this.command}" merge %O %A %B %P`) {
    const commit = (level) => {
      this.write(level === undefined ? {} : { 'level.json': level });
      this.git('add', '.');
      this.git('commit', '-m', 'Edit');
    };
    this.git('init', '--initial-branch=ours');
    this.git('config', 'merge.midplay.driver', driver);
    this.write({ '.gitattributes': 'level.json merge=midplay\n' });
    commit(base);
    this.git('checkout', '-b', 'theirs');
    commit(theirs);
    this.git('checkout', 'ours');
    commit(ours);
    return { ...this.git('merge', '--no-edit', 'theirs'), text: this.read('level.json') };
  }
}

/** Call once at the top of a test file. Installs the packed build, and no peers, into a game. */
export function useCommand() {
  const folder = useFolder();
  const game = join(folder, 'game');
  beforeAll(async () => {
    mkdirSync(game);
    writeFileSync(join(game, 'package.json'), '{ "type": "module" }');
    await install(game, `file:${await pack(folder)}`);
  });
  return { game, project: (files = {}) => new Project(game).write(files) };
}
