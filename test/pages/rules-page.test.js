// The elements of a rules page, without a game or a script of the page's own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dailyDeal } from 'spiderette-game/engine';
import { renderRules } from 'spiderette-game/server';
import { measureShift, NO_SHIFT, openWithoutScript, VIEWPORTS } from '../support/layout-shift.js';
import { getEvents, getState, playMoves, SPIDIKE, SPIDIKE_LINE, usePages, waitForBoards } from '../support/pages.js';

const site = usePages();

const LAZY_SCRIPT = '<script type="module" src="/lazy/spiderette-game.js"></script>';
const PAGE_STYLE = '<style>body { font: 19px/1.6 serif } ol, li, p, h3, b { margin: 1em; padding: 4px; font-size: 2em }</style>';

const waitForRules = (page) => page.locator('spiderette-rules').evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
const listShownTexts = (page) => page.locator('spiderette-rules p:visible').allTextContents();

test('rendered rules have the text and the size of the live ones', async () => {
  const cases = [{ variant: 'spider' }, { variant: 'spidike', compare: 'klondike' }];
  for (const viewport of [VIEWPORTS[0], VIEWPORTS[2]]) {
    const page = await openWithoutScript(site, cases.map(renderRules), { head: PAGE_STYLE, viewport });
    const texts = await listShownTexts(page);
    assert.match(texts[0], /^The game uses two decks/);
    assert.deepEqual(await measureShift(page), NO_SHIFT);
    await waitForRules(page);
    assert.deepEqual(await page.evaluate(() => window.shift), NO_SHIFT);
    assert.deepEqual(await page.locator('[part=text]').allTextContents(), texts);
  }
});

test('the split build loads the rules and their language on demand, under a strict policy', async () => {
  assert.doesNotMatch(readFileSync('dist/lazy/spiderette-game.js', 'utf8'), /Moving a group|rule-face-down|aria-current/);
  const headers = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html" };
  const body = '<div lang="de" class="spiderette-rules" data-compare="baby-spiderette"></div>';
  const page = await site.open(body, { head: LAZY_SCRIPT, headers });
  await waitForRules(page);
  assert.deepEqual(await page.locator('[part=heading]').allTextContents(), ['1. Mehrere Karten bewegen']);
  assert.equal(await page.locator('[data-card="QS"]').count(), 2);

  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('[part=caption]:visible').count(), 6);
  assert.equal(await page.locator('button:visible').count(), 0);
});

test('rendered rules stay if their code cannot be loaded, and come alive when the connection is back', async () => {
  const profile = await site.profile();
  await profile.route('**/rules-view-*.js', (route) => route.abort(), { times: 1 });
  const page = await site.open(`${renderRules({ compare: 'spider' })}<spiderette-rules></spiderette-rules>`, {
    head: LAZY_SCRIPT,
    profile,
  });
  await waitForRules(page);
  const [rendered, , bare] = await listShownTexts(page);
  assert.match(rendered, /^The game starts with seven columns/);
  assert.match(bare, /could not be loaded/);
  site.takeErrors();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await waitForRules(page);
  assert.equal(await page.locator('[part=step]').count(), 9);
});

test("statistics, the calendar and today's number need no game, and follow another tab", async () => {
  const profile = await site.profile();
  await profile.clock.setFixedTime('2027-03-09T23:30:00Z');
  const gamePath = new URL(site.publish('<spiderette-game></spiderette-game>')).pathname;
  const page = await site.open(
    `<spiderette-stats variant="spidike"></spiderette-stats><spiderette-stats></spiderette-stats>
    <spiderette-stats variant="spidike" storage="other"></spiderette-stats>
    <spiderette-calendar variant="spidike" suits="2" time-zone="Asia/Tokyo" href="${gamePath}?page=2"></spiderette-calendar>
    <p><span class="spiderette-daily-number" data-variant="spidike" data-time-zone="Asia/Tokyo"></span></p>
    <spiderette-calendar href="mailto:a@example.com"></spiderette-calendar>`,
    { profile },
  );
  await page.getByText(`${dailyDeal('spidike', '2027-03-10')}`).waitFor();
  assert.match(await page.locator('[part=error]').textContent(), /^Check the href attribute/);

  await playMoves(await site.open(SPIDIKE, { profile }), SPIDIKE_LINE);
  await page.getByText('100%').waitFor();
  assert.deepEqual(await page.locator('[part=stat]:first-child [part=value]').allTextContents(), ['1', '0', '0']);

  assert.equal(await page.getByRole('link').count(), 10);
  await page.getByRole('link', { name: 'March 4' }).click();
  await page.waitForURL(/page=2$/);
  await waitForBoards(page);
  const { day, variant, rules } = await getState(page);
  assert.deepEqual([day, variant, rules.suits], ['2027-03-04', 'spidike', 2]);
});

test('a button plays its deal, and the keys are listed', async () => {
  const buttons = ['20260726', '2026-07-26', '2999-01-01', 'soon'].map(
    (value) => `<button commandfor="game" command="--deal" value="${value}">${value}</button>`,
  );
  const page = await site.open(
    `${buttons.join('')}<spiderette-game id="game" deal="1" disable="hint"></spiderette-game><spiderette-keys></spiderette-keys>`,
  );
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const actions = await page.locator('spiderette-keys [part=action]').allTextContents();
  assert.deepEqual([actions.includes('Undo'), actions.includes('Hint')], [true, false]);

  await press('20260726');
  assert.equal((await getState(page)).dealNumber, 20260726);
  await playMoves(page, ['deal']);
  for (const name of ['2026-07-26', 'Leave game', '2999-01-01', 'soon']) await press(name);
  assert.equal((await getState(page)).day, '2026-07-26');
  const [future, invalid] = await getEvents(page, 'error');
  assert.match(future.message, /still to come/);
  assert.match(invalid.message, /"soon" is not a deal number/);
});
