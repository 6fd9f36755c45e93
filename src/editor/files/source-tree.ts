import * as v from 'valibot';
import { asBytes } from '../../assets/files/bytes';
import type { SourceTree } from '../../storage/level-folder';

const listing = /* @__PURE__ */ v.array(v.object({ id: v.string(), path: v.string() }));
const faults = /* @__PURE__ */ v.array(v.object({ path: v.string(), message: v.string() }));

/** The level files as `midplay/vite` serves them. Undefined unless the plugin served this page. */
export function findSourceTree(game: string): SourceTree | undefined {
  const { address, token } = document.querySelector<HTMLElement>('meta[name=midplay]')?.dataset ?? {};
  if (!address || !token) return undefined;

  const send = async (request: RequestInit, query = '') => {
    const headers = { 'Midplay-Token': token, 'Midplay-Origin': location.origin };
    const response = await fetch(address + query, { ...request, headers }).catch(() => {
      throw new Error('The development server doesn’t answer. Your changes are still in the draft.');
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  };
  const post = async (body: BodyInit | undefined, query?: string) => {
    // Over plain HTTP, a GET is how a page behind a proxy shows the server which origin is its own.
    if (!isSecureContext) await send({ method: 'GET' });
    return send({ method: 'POST', body }, query);
  };
  const call = async (request: object) => (await post(JSON.stringify({ ...request, game }))).text();
  const callForAsset = (asset: string, name: string, bytes?: Uint8Array) =>
    post(bytes && new Blob([asBytes(bytes)]), `?${new URLSearchParams({ asset, name })}`);
  return {
    list: async () => v.parse(listing, JSON.parse(await call({ action: 'list' }))),
    faults: async () => v.parse(faults, JSON.parse(await call({ action: 'faults' }))),
    read: (id) => call({ action: 'read', id }),
    write: (id, text, base) => call({ action: 'write', id, text, base }),
    assets: {
      async read(name) {
        const response = await callForAsset('read', name);
        return response.status === 204 ? undefined : new Uint8Array(await response.arrayBuffer());
      },
      async write(name, bytes, options) {
        const response = await callForAsset(options?.replaces ? 'replace' : 'write', name, bytes);
        return v.parse(v.boolean(), await response.json());
      },
      countNamers: async (name) => v.parse(v.number(), await (await callForAsset('count', name)).json()),
      async remove(name) {
        await callForAsset('remove', name);
      },
    },
  };
}
