export const fileEvent = 'midplay:file';

/** Runs in the page. It offers each changed file to Midplay, and reloads the page for one that isn't loaded. */
export const clientCode = /* js */ `
  const page = document.querySelector('meta[name=midplay]').dataset.token.split(':')[1];
  import.meta.hot?.on('${fileEvent}', ({ text, writer }) => {
    if (writer === page || !text.trim()) return;
    const isUntaken = dispatchEvent(new CustomEvent('${fileEvent}', { detail: text, cancelable: true }));
    // Another tab's save is no reason to interrupt this one.
    if (isUntaken && !writer) location.reload();
  });
`;
