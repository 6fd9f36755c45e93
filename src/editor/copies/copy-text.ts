/** Puts text on the system's clipboard, or rejects. Browsers allow it only within a click or a key press. */
export async function copyText(page: Document, text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string' && copyByCommand(page, text)) return;
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
  const [isWritten] = await Promise.all([copyByPromise(blob), blob]);
  if (isWritten || copyByCommand(page, await text)) return;
  throw new Error('The browser didn’t allow it, so nothing was copied.');
}

/** The only way for text that isn't ready by the end of the click in WebKit. */
async function copyByPromise(blob: Promise<Blob>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

/** The only way over plain HTTP, and in a frame that isn't allowed `clipboard-write`. */
function copyByCommand(page: Document, text: string): boolean {
  let isWritten = false;
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    isWritten = Boolean(event.clipboardData);
  };
  page.addEventListener('copy', write, { capture: true });
  page.execCommand('copy');
  page.removeEventListener('copy', write, { capture: true });
  return isWritten;
}
