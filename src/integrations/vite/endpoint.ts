import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import * as v from 'valibot';
import { checkFile } from '../../assets/files/check-file';
import { fileLimits } from '../../assets/files/limits';
import { messageOf } from '../../plumbing/errors';
import { createTurns } from '../../plumbing/turns';
import { assetsIn } from '../../storage/folder-assets';
import { type Folder, levelsIn, type SourceTree } from '../../storage/level-folder';

/** A level and the one that it replaces, each at most 50 MB before it is quoted. */
const maxBytes = 200e6;

const common = { game: v.string(), id: v.string() };
const call = v.variant('action', [
  v.object({ action: v.picklist(['list', 'faults']), game: v.string() }),
  v.object({ action: v.literal('read'), ...common }),
  v.object({ action: v.literal('write'), ...common, text: v.string(), base: v.optional(v.unknown()) }),
]);

/** In the address, since the body of a write is the file itself. */
const assetCall = v.object({
  asset: v.picklist(['read', 'count', 'write', 'replace', 'remove']),
  name: v.string(),
});

/**
 * Serves the editor's calls. Only a page that this server made knows `secret`, but Vite lets other pages read its
 * HTML, so a call must also come from the server's own origin. Behind a proxy that isn't the one in `Host`.
 */
export class Endpoint {
  readonly #ownOrigins = new Set<unknown>();
  readonly #trees = new Map<string, SourceTree>();
  /** Calls take turns, so that none slips between a write's check and its rename. */
  readonly #inTurn = createTurns();

  constructor(
    private readonly folder: Folder,
    private readonly secret: string,
  ) {}

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, body?: string | Uint8Array) => {
      const type = typeof body === 'string' ? 'text/plain; charset=utf-8' : 'application/octet-stream';
      response.writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store' }).end(body);
    };
    const { method, headers } = request;
    const given = headers['midplay-token'];
    // A browser leaves `Origin` off a GET with headers like these only when the page is of the same origin.
    if (given === this.secret && method === 'GET' && !headers.origin && headers['midplay-origin']) {
      this.#ownOrigins.add(headers['midplay-origin']);
      return send(200, '');
    }
    if (given !== this.secret || method !== 'POST' || !this.#isFromOwnPage(headers)) {
      return send(403, 'This page wasn’t served by the running development server. Reload it; your changes are kept.');
    }
    const query = Object.fromEntries(new URLSearchParams(request.url?.split('?')[1]));
    const isAsset = 'asset' in query;
    if (!(Number(headers['content-length']) <= (isAsset ? fileLimits.bytes : maxBytes))) {
      return send(413, `The ${isAsset ? 'file' : 'level'} is too large to save.`);
    }

    try {
      const answer = isAsset
        ? await this.#answerForAsset(v.parse(assetCall, query), await buffer(request))
        : await this.#answerForLevel(v.parse(call, await json(request)));
      send(answer === undefined ? 204 : 200, answer);
    } catch (error) {
      send(409, messageOf(error));
    }
  }

  #answerForLevel(asked: v.InferOutput<typeof call>): Promise<string> {
    const tree = this.#trees.get(asked.game) ?? levelsIn(this.folder, asked.game);
    this.#trees.set(asked.game, tree);
    return this.#inTurn(async () => {
      if (asked.action === 'read') return tree.read(asked.id);
      if (asked.action === 'write') return tree.write(asked.id, asked.text, asked.base);
      return JSON.stringify(await tree[asked.action]());
    });
  }

  async #answerForAsset(
    { asset: action, name }: v.InferOutput<typeof assetCall>,
    bytes: Uint8Array,
  ): Promise<string | Uint8Array | undefined> {
    const assets = assetsIn(this.folder);
    if (action === 'read') return assets.read(name);
    if (action === 'count') return String(await assets.countNamers(name));
    if (action === 'remove') return this.#inTurn(() => assets.remove(name).then(() => undefined));
    // The page has checked the file, but what reaches the disk can't rest on that.
    await checkFile(bytes, name, { isStrict: true });
    return JSON.stringify(await this.#inTurn(() => assets.write(name, bytes, { replaces: action === 'replace' })));
  }

  #isFromOwnPage(headers: IncomingHttpHeaders): boolean {
    // Browsers say so themselves, but only to localhost and over HTTPS.
    if (headers['sec-fetch-site']) return headers['sec-fetch-site'] === 'same-origin';
    const host = headers.host ?? headers[':authority'];
    return this.#ownOrigins.has(headers.origin) || headers.origin?.replace(/^https?:\/\//, '') === host;
  }
}
