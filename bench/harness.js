// Shared by the page benchmarks: a CPU-throttled browser, a loopback server, and summary statistics.
import { launchChrome } from '../scripts/chrome.js';
import { startServer } from '../scripts/serve.js';

const CPU_SLOWDOWN = 4;

export const getPercentile = (values, fraction) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
export const getMedian = (values) => getPercentile(values, 0.5);
export const roundToTenth = (value) => Math.round(value * 10) / 10;

export async function createHarness() {
  const browser = await launchChrome({ preferFullBrowser: true });
  const server = await startServer('dist');

  const publishPage = (body, script = '<script src="/spiderette-game.js"></script>') => {
    const path = `/page-${server.pages.size}.html`;
    const head =
      '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">';
    server.pages.set(path, { body: head + script + body });
    return server.url + path;
  };

  /** Opens a page in a new context, with a cold cache. Loading an empty page of `site` starts the renderer beforehand. */
  async function openPage({ site = server, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1000, height: 800 }, serviceWorkers: 'block', ...options });
    const page = await context.newPage();
    const client = await context.newCDPSession(page);
    site.pages.set('/empty.html', { body: '<!doctype html><link rel="icon" href="data:,">' });
    await page.goto(`${site.url}/empty.html`);
    await page.waitForTimeout(700);
    await client.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    return { page, client, close: () => context.close() };
  }

  async function openGame(body, options) {
    const opened = await openPage(options);
    await opened.page.goto(publishPage(body));
    await opened.page.evaluate(() => (window.game = document.querySelector('spiderette-game'))?.ready);
    await opened.client.send('Performance.enable', { timeDomain: 'threadTicks' });
    const getMetrics = async () =>
      Object.fromEntries((await opened.client.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));
    return { ...opened, getMetrics };
  }

  const dispose = async () => {
    await browser.close();
    server.close();
  };
  return { version: browser.version(), pages: server.pages, publishPage, openPage, openGame, [Symbol.asyncDispose]: dispose };
}
