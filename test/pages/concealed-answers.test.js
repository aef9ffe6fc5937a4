// Answers in `data-text` show when they are earned, and never before.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { renderBoard } from 'spiderette-game/server';
import { openWithoutScript } from '../support/layout-shift.js';
import { listSnippets } from '../support/markdown.js';
import { playMoves, usePages } from '../support/pages.js';

const site = usePages();

test('no example in the docs shows an answer without the script and the style sheet', async () => {
  const snippets = ['README.md', 'docs/demos.md', 'docs/embedding.md'].flatMap(listSnippets);
  const demos = snippets.filter(({ language, code }) => language === 'html' && /slot="(success|wrong)"/.test(code));
  assert.ok(demos.length > 3);
  const page = await openWithoutScript(
    site,
    demos.map(({ code }) => code),
    { head: '' },
  );
  const answers = page.locator('[slot=success], [slot=wrong], [data-slot=success], [data-slot=wrong]');
  assert.equal((await answers.allTextContents()).join(''), '');
});

test('an earned answer shows with its link, and the light DOM is unchanged for hydration', async () => {
  const html = renderBoard({ position: '8S / 9D', task: '1-2', success: 'See <b> [the rules](/rules).' });
  const page = await site.open(html);
  const link = page.getByRole('link', { name: 'the rules' });
  assert.equal(await link.isVisible(), false);
  await playMoves(page, ['1-2']);
  await link.waitFor();
  assert.ok(await page.getByText('See <b>').isVisible());
  const isUnchanged = await page.evaluate(
    (source) => Document.parseHTMLUnsafe(source).querySelector('spiderette-game').isEqualNode(window.game),
    html,
  );
  assert.ok(isUnchanged);
});

test("a task's later captions show at their steps", async () => {
  const page = await site.open(renderBoard({ position: '8S / 9D', moves: '1-2', task: '1-2', captions: ['Look.', 'A *move*.'] }));
  await page.getByRole('button', { name: 'Forward' }).click();
  await page.locator('[part~=caption]:visible', { hasText: 'A move.' }).waitFor();
});

test('the board follows a change to data-text, in both forms', async () => {
  for (const html of [
    '<spiderette-game position="8S / 9D" task="1-2"><p id="answer" slot="success" data-text="First"></p></spiderette-game>',
    '<div class="spiderette-game" data-position="8S / 9D" data-task="1-2"><p id="answer" data-slot="success" data-text="First"></p></div>',
  ]) {
    const page = await site.open(html);
    const board = page.locator('spiderette-game');
    await playMoves(page, ['1-2']);
    await board.getByText('First').waitFor();
    await page.evaluate(() => document.getElementById('answer').setAttribute('data-text', 'Second'));
    await board.getByText('Second').waitFor();
    await page.evaluate(() => {
      document.getElementById('answer').removeAttribute('data-text');
      document.getElementById('answer').append('Third');
    });
    await board.getByText('Third').waitFor();
    assert.equal(await board.getByText('Second').count(), 0);
  }
});
