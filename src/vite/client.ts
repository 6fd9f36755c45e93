export const fileEvent = 'midplay:file';

/** Runs in the page. It offers each changed file to Midplay, and reloads the page if no editor takes it. */
export const clientCode = /* js */ `
  const page = document.querySelector('meta[name=midplay]').dataset.token.split(':')[1];
  import.meta.hot?.on('${fileEvent}', ({ text, writer }) => {
    if (writer === page || !text.trim()) return;
    const event = new CustomEvent('${fileEvent}', { detail: { text, isSave: Boolean(writer) }, cancelable: true });
    if (dispatchEvent(event)) location.reload();
  });
`;
