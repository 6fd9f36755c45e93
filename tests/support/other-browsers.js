import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { findCommand } from '../../scripts/system.mjs';

/** Each starts a browser on a desktop, and gives its `goto`, `evaluate` of an expression, `screenshot` and `close`. */
export const otherBrowsers = {
  async Firefox({ env }) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findCommand('firefox-esr'),
      headless: false,
      defaultViewport: null,
      env,
      // As for a player, the page has the keys only while its window does.
      extraPrefsFirefox: { 'webgl.force-enabled': true, 'focusmanager.testmode': false },
    });
    const [page] = await browser.pages();
    return {
      goto: (address) => page.goto(address),
      // Puppeteer's own `evaluate` counts as a click, which would let a page copy at any time.
      async evaluate(expression) {
        const target = { context: page.mainFrame()._id };
        const { result } = await browser.connection.send('script.evaluate', { expression, target, awaitPromise: true });
        if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
        return result.result.value;
      },
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },

  async WebKit(desktop) {
    const port = await freePort();
    desktop.start('WebKitWebDriver', [`--port=${port}`]);
    async function call(method, path, body) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    }
    await vi.waitFor(() => call('GET', '/status'), 20_000);
    const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      goto: (url) => call('POST', `${session}/url`, { url }),
      evaluate: (expression) => call('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
      close: () => call('DELETE', session),
    };
  },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
