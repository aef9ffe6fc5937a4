// Browsers that lack a feature, simulated by deleting it before the script loads.
/* global game */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getEvents, playMoves, SCRIPT, SPIDIKE_LINE, getState, usePages } from '../support/pages.js';

const site = usePages();
const prependScript = (script) => ({ head: `<script>${script}</script>${SCRIPT}` });
const DEMO = '<spiderette-game id="b" position="8S / 9D / 7H"></spiderette-game>';

for (const [description, button] of [
  ['commandfor', '<button commandfor="b" command="--move" value="1-2">Go</button>'],
  ['data-commandfor', '<button data-commandfor="b" data-command="--move" value="1-2"><b>Go</b></button>'],
  ['data-commandfor on a link', '<a href="/away" data-commandfor="b" data-command="&ndash;Move" data-value="1-2">Go</a>'],
  ['commandfor in a form', '<form action="/away"><button commandfor="b" command="--move" value="1-2">Go</button></form>'],
]) {
  test(`a prose button with ${description} acts once, and through its click alone`, async () => {
    const page = await site.open(
      DEMO + button,
      prependScript(`addEventListener('command', (event) => event.stopPropagation(), true)`),
    );
    await page.getByText('Go', { exact: true }).click();
    assert.deepEqual([(await getState(page)).moves, await page.locator('[part=notice]').count()], [['1-2'], 0]);
  });
}

test('a prose button may be given its board by script', async () => {
  const page = await site.open(`${DEMO}<button command="--move" value="1-2">Go</button>`);
  await page.getByText('Go', { exact: true }).evaluate((button) => void (button.commandForElement = game));
  await page.getByText('Go', { exact: true }).click();
  assert.deepEqual((await getState(page)).moves, ['1-2']);
});

for (const feature of ['ElementInternals.prototype.states', 'window.ElementInternals', 'HTMLElement.prototype.showPopover']) {
  test(`without ${feature}, the fallback content stays visible`, async () => {
    const page = await (await site.profile()).newPage();
    const body = '<spiderette-game><p>First</p></spiderette-game><div class="spiderette-game"><p>Second</p></div>';
    await page.goto(site.publish(body, prependScript(`delete ${feature}`)));
    assert.deepEqual(await page.locator('p:visible').allTextContents(), ['First', 'Second']);
  });
}

test('where a popover does not close by itself, a tap outside closes the menu', async () => {
  const page = await site.open('<h1>Title</h1><spiderette-game deal="1"></spiderette-game>');
  await page.locator('[part=menu]').evaluate((menu) => void (menu.popover = 'manual'));
  await page.getByRole('button', { name: 'Menu' }).click();
  assert.equal(await page.locator('[part=menu]').isVisible(), true);
  await page.getByText('Title').click();
  assert.equal(await page.locator('[part=menu]').isVisible(), false);
});

for (const [description, script] of [
  ['no Web Audio', 'delete window.AudioContext'],
  ['Web Audio that throws', 'window.AudioContext = class { constructor() { throw new Error("No device") } }'],
]) {
  test(`with sound and ${description}, every event fires`, async () => {
    const page = await site.open('<spiderette-game variant="spidike" deal="2" sound></spiderette-game>', prependScript(script));
    await playMoves(page, SPIDIKE_LINE);
    assert.deepEqual([(await getEvents(page, 'move')).length, (await getEvents(page, 'win')).length], [SPIDIKE_LINE.length, 1]);
  });
}
