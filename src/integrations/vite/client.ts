import { assetEvent } from '../../storage/asset-changes';

export const fileEvent = 'midplay:file';

/** Runs in the page. It tells Midplay of each changed file, and reloads the page if no editor takes news of a level. */
export const clientCode = /* js */ `
  import.meta.hot?.on('${fileEvent}', (detail) => {
    if (dispatchEvent(new CustomEvent('${fileEvent}', { detail, cancelable: true }))) location.reload();
  });
  import.meta.hot?.on('${assetEvent}', (detail) => dispatchEvent(new CustomEvent('${assetEvent}', { detail })));
`;
