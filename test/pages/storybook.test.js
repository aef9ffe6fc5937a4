import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { usePages } from '../support/pages.js';

const outputDirectory = mkdtempSync(join(tmpdir(), 'spiderette-storybook-'));
after(() => rmSync(outputDirectory, { recursive: true }));
execFileSync('npx', ['storybook', 'build', '--quiet', '--output-dir', outputDirectory], { stdio: 'pipe', encoding: 'utf8' });

const site = usePages(outputDirectory);
const entries = Object.values(JSON.parse(readFileSync(join(outputDirectory, 'index.json'), 'utf8')).entries);
const ERROR_STORIES = ['states--bad-attribute', 'states--bad-position', 'states--illegal-step', 'statistics--no-such-game'];

async function openPage(path) {
  const page = await (await site.profile({ reducedMotion: 'reduce' })).newPage();
  await page.goto(`${site.server.url}/${path}`);
  return page;
}

/** The preview frame, with no story yet. It lists each finished story in `window.finished`, and each failure in `window.failures`. */
async function openPreview() {
  const page = await openPage('iframe.html');
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
  await page.evaluate(() => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    Object.assign(window, { finished: [], failures: [] });
    channel.on('storyFinished', ({ storyId, status, reporters }) => {
      const violations = reporters.flatMap(({ result }) => result.violations ?? []).map(({ id }) => id);
      window.finished.push({ id: storyId, status, violations, reports: reporters.map(({ type }) => type) });
    });
    for (const event of ['storyErrored', 'storyThrewException', 'playFunctionThrewException', 'unhandledErrorsWhilePlaying']) {
      channel.on(event, (error) => window.failures.push(`${event}: ${error?.message}`));
    }
  });
  return page;
}

/** Shows a story or a docs page, and gives Storybook's own verdict on each of `storyIds`. It rejects if any story failed. */
async function showEntry(page, { id, type }, storyIds = [id]) {
  await page.evaluate((selection) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', selection), {
    storyId: id,
    viewMode: type,
  });
  await page.waitForFunction(
    (ids) => window.failures.length || ids.every((id) => window.finished.some((story) => story.id === id)),
    storyIds,
  );
  const { finished, failures } = await page.evaluate(() => ({ finished: window.finished.splice(0), failures: window.failures }));
  assert.deepEqual([...failures, ...finished.filter(({ status }) => status !== 'success')], []);
  return finished;
}

const getStories = (title) => entries.filter((entry) => entry.type === 'story' && entry.title === title);
const showDocs = (page, docs) =>
  showEntry(
    page,
    docs,
    getStories(docs.title).map(({ id }) => id),
  );

for (const title of new Set(entries.filter(({ type }) => type === 'story').map((entry) => entry.title))) {
  test(`every story of ${title} plays and passes axe`, { timeout: 120_000 }, async () => {
    const page = await openPreview();
    for (const story of getStories(title)) {
      const { id } = story;
      assert.deepEqual(await showEntry(page, story), [{ id, status: 'success', violations: [], reports: ['a11y'] }]);
      assert.ok(await page.locator(ERROR_STORIES.includes(id) ? '[part~=error]' : '[data-card], [part=stat]').count(), id);
    }
  });
}

for (const docs of entries.filter(({ type }) => type === 'docs')) {
  test(`the docs page of ${docs.title} opens, and its stories play`, async () => {
    const page = await openPreview();
    await showDocs(page, docs);
    await page.locator('#storybook-docs .docblock-argstable').first().waitFor();
    assert.equal(await page.locator('#storybook-docs h1').first().textContent(), docs.title);
  });
}

for (const [where, id, check] of [
  ['alone', 'states--won', showEntry],
  ['on its docs page', 'states--docs', showDocs],
]) {
  for (const [when, method] of [
    ['drawn', 'setAttribute'],
    ['played', 'move'],
  ]) {
    test(`a story that throws as it is ${when} fails ${where}`, async () => {
      const page = await openPreview();
      await page.evaluate((method) => {
        customElements.get('spiderette-game').prototype[method] = () => {
          throw new Error('Broken on purpose');
        };
      }, method);
      await assert.rejects(
        check(
          page,
          entries.find((entry) => entry.id === id),
        ),
        /Broken on purpose|status: 'error'/,
      );
      await page.close();
      site.takeErrors();
    });
  }
}

test('the API page lists what the manifest does', async () => {
  const page = await openPage('iframe.html?viewMode=docs&id=api--docs');
  await page.locator('#storybook-docs .docblock-argstable').nth(2).waitFor();
  const text = await page.locator('#storybook-docs').textContent();
  for (const name of ['empty-column', 'spiderette-refuse', '--spiderette-table', 'newGame(deal)', '--spiderette-won'])
    assert.ok(text.includes(name), name);
});

test('a control changes the board, and its events are logged', async () => {
  const page = await openPage('index.html?path=/story/variants--spiderette');
  await page.locator('#control-variant').selectOption('spidike');
  assert.equal(await page.locator('#set-ready').count(), 0);
  const game = page.frameLocator('#storybook-preview-iframe').locator('spiderette-game[variant=spidike]');
  assert.equal(await game.evaluate((board) => board.move('deal') && board.state.variant), 'spidike');
  await page.getByRole('tab', { name: /^Actions/ }).click();
  await page.locator('#storybook-panel-root').getByText('spiderette-move').first().waitFor();
});

test('a shared link keeps the controls, and another story drops them', async () => {
  const expected = { variant: 'spidike', suits: '2', position: '(3H) 8S / 9H; stock: 2H', success: 'Well_done & 100% #1!' };
  const page = await openPage('index.html?path=/story/demos--move-task');
  for (const name of ['variant', 'suits']) await page.locator(`#control-${name}`).selectOption(expected[name]);
  await page.locator('#control-task').fill('1-2');
  for (const name of ['position', 'success']) await page.locator(`#control-${name}`).fill(expected[name]);
  await page.locator('#set-four-color').click();
  await page.locator('label[for=control-four-color]').click();
  await page.waitForURL(/(?=.*four-color:!true)(?=.*Well)/);

  const shared = await openPage(`index.html${new URL(page.url()).search}`);
  const game = shared.frameLocator('#storybook-preview-iframe').locator('spiderette-game[four-color][task="1-2"]');
  await game.getByText(expected.success).waitFor({ state: 'attached' });
  for (const name of ['variant', 'suits', 'position']) assert.equal(await game.getAttribute(name), expected[name]);
  assert.equal(await shared.locator('#control-position').inputValue(), expected.position);

  await shared.getByText('Reveal Task').click();
  await shared.waitForURL((url) => url.search.includes('reveal-task') && !url.searchParams.has('text'));
});
