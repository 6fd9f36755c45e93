import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import * as v from 'valibot';
import { messageOf } from '../errors';
import type { LevelFiles } from './level-files';

/** A level and the one that it replaces, each at most 50 MB before it is quoted. */
const maxBytes = 200e6;

const common = { game: v.string(), id: v.string() };
const call = v.variant('action', [
  v.object({ action: v.literal('list'), game: v.string() }),
  v.object({ action: v.literal('read'), ...common }),
  v.object({ action: v.literal('write'), ...common, text: v.string(), base: v.optional(v.unknown()) }),
]);

/** Serves the editor's calls. Only a page that this server made knows `secret`. */
export async function answer(request: IncomingMessage, response: ServerResponse, files: LevelFiles, secret: string) {
  const send = (status: number, text: string) => {
    response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
  };
  const { headers } = request;
  const [given, page = ''] = String(headers['midplay-token']).split(':');
  // Vite lets any page on localhost read this server's HTML, so the token alone isn't enough.
  const isSameOrigin = headers.origin?.replace(/^https?:\/\//, '') === (headers.host ?? headers[':authority']);
  if (request.method !== 'POST' || !isSameOrigin || given !== secret) {
    return send(403, 'This page wasn’t served by the running development server. Reload it; your changes are kept.');
  }
  if (!(Number(headers['content-length']) <= maxBytes)) return send(413, 'The level is too large to save.');

  try {
    const asked = v.parse(call, await json(request));
    if (asked.action === 'list') send(200, JSON.stringify(await files.list(asked.game)));
    else if (asked.action === 'read') send(200, await files.read(asked.game, asked.id));
    else send(200, await files.write({ ...asked, page }));
  } catch (error) {
    send(409, messageOf(error));
  }
}
