// Whole-page tests: real pages from a server on loopback, around the built script. TEST_BROWSER is chromium or firefox.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import { firefox } from 'playwright-core';
import { findOnPath, launchChrome } from '../../scripts/chrome.js';
import { startServer } from '../../scripts/serve.js';

const isFirefox = process.env.TEST_BROWSER === 'firefox';

/** Returns options for a test that needs a Chromium-only `feature`: `test(name, skipUnlessChromium('touch'), run)`. */
export const skipUnlessChromium = (feature) => ({ skip: isFirefox && `needs Chromium for ${feature}` });

/**
 * The installed Firefox, through WebDriver BiDi. This holds playwright-core at 1.64:
 * later versions send `emulation.setMediaFeaturesOverride` for each context, which Firefox 157 does not implement.
 */
const launchFirefox = () => firefox.launch({ channel: 'moz-firefox', executablePath: findOnPath(['firefox-esr', 'firefox']) });

/** By default Playwright hides scrollbars, so that they have no width. */
const launchChromium = (scrollbars) => launchChrome({ ignoreDefaultArgs: scrollbars ? ['--hide-scrollbars'] : [] });

export const SCRIPT = '<script src="/spiderette-game.js"></script>';
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const createHtmlPage = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><head><meta name="viewport" content="width=device-width"><title>Host</title>${head}</head><body>${body}</body></html>`;

/** Waits until every board on a page or in a frame is ready, and assigns the first to `window.game`. */
export const waitForBoards = (page) =>
  page.evaluate(async () => {
    await Promise.race([
      customElements.whenDefined('spiderette-game'),
      new Promise((_, reject) =>
        AbortSignal.timeout(30_000).addEventListener('abort', () =>
          reject(new Error('<spiderette-game> was not defined within 30 s.')),
        ),
      ),
    ]);
    window.game = document.querySelector('spiderette-game');
    await Promise.all([...document.querySelectorAll('spiderette-game')].map((board) => board.ready));
  });

/** Starts a browser and a server for `directory`, for one test file. A test fails if any of its pages logs an error. */
export function usePages(directory = 'dist', { scrollbars = false } = {}) {
  const contexts = [];
  const errors = [];
  const site = {
    /** Creates a browser context. Its pages record each `spiderette-*` event in `window.events`. */
    async profile(options) {
      const context = await site.browser.newContext({ viewport: { width: 1000, height: 900 }, ...options });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await context.addInitScript(() => {
        window.events = [];
        for (const name of [
          'start',
          'move',
          'refuse',
          'hint',
          'share',
          'win',
          'stuck',
          'abandon',
          'stats',
          'task',
          'step',
          'error',
        ]) {
          addEventListener(`spiderette-${name}`, ({ detail }) => window.events.push({ name, ...detail }));
        }
      });
      return context;
    },

    /** Adds a page to the server and returns its URL. */
    publish(body, { head, headers, path = `/page-${site.server.pages.size}.html` } = {}) {
      site.server.pages.set(path, { body: createHtmlPage(body, head), headers });
      return site.server.url + path;
    },

    /** Returns and clears the logged errors, for a test that expects them. */
    takeErrors: () => errors.splice(0),

    async visit(url, profile) {
      const page = await (profile ?? (await site.profile())).newPage();
      await page.goto(url);
      await waitForBoards(page);
      return page;
    },

    open: (body, { profile, ...options } = {}) => site.visit(site.publish(body, options), profile),
  };

  before(async () =>
    Object.assign(site, {
      browser: await (isFirefox ? launchFirefox() : launchChromium(scrollbars)),
      server: await startServer(directory),
    }),
  );
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await site.browser.close();
    site.server.close();
  });
  return site;
}

export const getState = (page) => page.evaluate(() => window.game.state);
export const getEvents = (page, name) =>
  page.evaluate((eventName) => window.events.filter((event) => event.name === eventName), name);
export const playMoves = (page, moves) => page.evaluate((line) => line.every((move) => window.game.move(move)), moves);

/** Returns a point on the top strip of a card, or near the top of a pile. */
export async function getPointOn(page, selector) {
  const { x, y, width } = await page.locator(selector).first().boundingBox();
  return [x + width / 2, y + width * 0.12];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await getPointOn(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await getPointOn(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Dispatches a touch swipe. Chromium only. */
export async function swipe(page, [x, y], deltaX, deltaY) {
  const client = await page.context().newCDPSession(page);
  const dispatchTouch = (type, ...touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
  await dispatchTouch('touchStart', { x, y });
  for (let step = 1; step <= 8; step++)
    await dispatchTouch('touchMove', { x: x + (deltaX * step) / 8, y: y + (deltaY * step) / 8 });
  await dispatchTouch('touchEnd');
}

const games = JSON.parse(readFileSync(new URL('../cases/games.json', import.meta.url)));

/** A board, and the line that wins it. */
export const SPIDIKE = '<spiderette-game variant="spidike" deal="2"></spiderette-game>';
export const SPIDIKE_LINE = games.find(({ variant, deal }) => variant === 'spidike' && deal === 2).moves.split(' ');
