import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROME_ARGS, findChrome, findOnPath } from '../../scripts/chrome.js';

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await server[Symbol.asyncDispose]();
  return port;
}

/** Starts WebKitGTK's WebDriver server on a virtual display. */
async function createWebKitLauncher() {
  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const port = await findFreePort();
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1280x1100x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // Without a graphics card, the compositor runs on Mesa's software rasterizer, which can crash.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  process.on('exit', () => process.kill(-driver.pid));
  driver.unref();
  for (let attempt = 0; attempt < 200 && !(await fetch(`http://127.0.0.1:${port}/status`).catch(() => null)); attempt++) {
    await setTimeout(100);
  }
  return webdriverLauncher({
    hostname: '127.0.0.1',
    port,
    capabilities: {
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      'webkitgtk:browserOptions': { args: ['--automation', '--geometry=1100x1000'] },
    },
  });
}

/** Each page has its own context and emulated focus, so that parallel test files share neither storage nor input. */
async function createChromiumLauncher() {
  return chromeLauncher({
    // Input tests spend much of their time waiting for frames, so one page more than cores keeps the cores busy.
    concurrency: availableParallelism() + 1,
    launchOptions: { executablePath: await findChrome(), args: CHROME_ARGS },
    async createPage({ browser }) {
      const page = await (await browser.createBrowserContext()).newPage();
      await page.emulateFocusedPage(true);
      return page;
    },
  });
}

export const LAUNCHERS = {
  chromium: createChromiumLauncher,
  firefox: async () =>
    chromeLauncher({
      launchOptions: { browser: 'firefox', executablePath: findOnPath(['firefox-esr', 'firefox']) },
    }),
  webkit: createWebKitLauncher,
};
