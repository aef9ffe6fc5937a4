// Lessons on whole pages: before the script loads, and in print.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import spiderette from 'spiderette-game/markdown-it';
import { skipUnlessChromium, waitForBoards, usePages } from '../support/pages.js';

const site = usePages();

const LONG_TEXT = 'These words run on for long enough to need three lines on a phone, and two on a tablet, and then they stop.';
const LINE = `position: (KC) 8H 7C / - / 9D\nmoves: !1-3x2 1-2 1-3\nnumbered\ncaption: Opening.\ncaption: ${LONG_TEXT}\ncaption: Park it.\ncaption: Last.`;
const TASK = `position: (? ?) 8H / 9S / 9H; stock: ? ?\ntask: 1-3\nsuccess: Secret. ${LONG_TEXT}\nwrong (1-2): Secret. ${LONG_TEXT}`;
const BLOCKS = [
  'position: 8S / 9D',
  LINE,
  TASK,
  `position: 8S / 9D / 9C\nmoves: 1-2\ncaption: ${LONG_TEXT} ${LONG_TEXT}\ncontrols: steps`,
  `${LINE}\ntask: reveal\nsuccess: Secret.\nstep: 2`,
  'deal: 12\ntask: reveal\ntheme: light',
  'position: 8S / 9D\ntask: 1-2\ncontrols: none\nsuccess: Secret.',
  'position: 8S / 9D\ncontrols: undo hint reset',
  'position: 8S / 9D\ncontrols: undo menu',
  'still',
  'deal: 7\nstorage: none',
  'variant: spidike\nstorage: none',
];
const markdown = new MarkdownIt().use(spiderette);
const renderBlocks = (blocks) =>
  markdown.render(blocks.map((block) => `\`\`\`spiderette\n${block}\n\`\`\`\n\nProse.\n`).join('\n'));

const WIDTHS = [300, 320, 375, 414, 479, 480, 520, 600, 768, 1100];
const measureHeights = (page) =>
  page.evaluate(
    (widths) =>
      widths.flatMap((width) => {
        document.body.style.width = `${width}px`;
        return [...document.querySelectorAll('spiderette-game')].map((board, index) => ({
          where: `block ${index} at ${width} px`,
          height: board.getBoundingClientRect().height,
        }));
      }),
    WIDTHS,
  );

async function openWithoutScript(body, headers) {
  const page = await (await site.profile()).newPage();
  await page.goto(site.publish(body, { head: '<meta charset="utf-8">', headers }));
  return page;
}

async function loadScript(page) {
  await page.addScriptTag({ url: '/spiderette-game.js' });
  await waitForBoards(page);
}

async function assertCardsAndNoAnswers(page) {
  assert.equal(await page.locator('svg[role=img]:visible').count(), BLOCKS.length);
  const text = await page.evaluate(() => document.body.innerText);
  assert.match(text, /Opening\./);
  assert.doesNotMatch(text, /Secret/);
}

test('a Markdown board shows its cards and no answers without the script, and the upgrade shifts nothing', async () => {
  const page = await openWithoutScript(renderBlocks(BLOCKS));
  await assertCardsAndNoAnswers(page);
  const before = await measureHeights(page);
  await loadScript(page);
  const shifts = (await measureHeights(page)).flatMap(({ where, height }, index) =>
    Math.abs(height - before[index].height) > 0.5 ? `${where}: ${before[index].height} to ${height}` : [],
  );
  assert.deepEqual(shifts, []);

  const task = page.locator('[task="1-3"]');
  await task.evaluate((game) => game.move('1-3'));
  assert.match(await task.locator('p[slot]:visible').getAttribute('slot'), /success/);
});

test('under a policy that refuses inline styles, the cards still show and the answers do not', async () => {
  const page = await openWithoutScript(renderBlocks(BLOCKS), { 'content-security-policy': "default-src 'self'" });
  await assertCardsAndNoAnswers(page);
  await loadScript(page);
  assert.doesNotMatch(await page.evaluate(() => document.body.innerText), /Secret/);
  assert.deepEqual(
    site.takeErrors().filter((error) => !/style/.test(error)),
    [],
  );
});

test(
  'in print a board has no controls and no answers, prints card backs in colour, and lists every caption',
  skipUnlessChromium('print'),
  async () => {
    const page = await site.open(`<div style="height: 5000px"></div>${renderBlocks([LINE, TASK, 'deal: 7\nstorage: none'])}`);
    await page.emulateMedia({ media: 'print' });
    assert.equal(await page.locator('button:visible, p[slot]:visible').count(), 0);
    const captions = await page
      .locator('[part=caption]:visible')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
    assert.equal(new Set(captions).size, 4);
    const getStyleValues = (selector, name) =>
      page.locator(selector).evaluateAll((all, name) => [...new Set(all.map((each) => getComputedStyle(each)[name]))], name);
    assert.deepEqual(await getStyleValues('[part~=card-back] svg, [part~=slot]', 'webkitPrintColorAdjust'), ['exact']);
    assert.deepEqual(await getStyleValues('[part=table]', 'contentVisibility'), ['visible']);
  },
);

test('no page break cuts a board', skipUnlessChromium('print'), async () => {
  // Each board is over half a page tall, so whole boards take a page each, and cut ones would take fewer.
  const board = '<spiderette-game deal="7" storage="none" style="height: 600px"></spiderette-game>';
  const demo = '<spiderette-game deal="12" task="reveal" numbered></spiderette-game><div style="height: 100px"></div>';
  const page = await site.open(board.repeat(3) + demo.replace('numbered', 'style="min-height: 600px"').repeat(3));
  const pdf = await page.pdf({ format: 'A4' });
  assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 6);
});

test("a game printed from a phone keeps its table's aspect ratio", skipUnlessChromium('print'), async () => {
  const page = await site.open('<spiderette-game deal="7" storage="none" style="width: 320px"></spiderette-game>');
  const getAspectRatio = () =>
    page.locator('[part=table]').evaluate((table) => (table.clientWidth / table.clientHeight).toFixed(2));
  const onScreen = await getAspectRatio();
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => (window.game.style.width = '700px'));
  assert.ok(Math.abs((await getAspectRatio()) - onScreen) < 0.02);
});

test("on a phone, a prose button scrolls its board's notice into view", async () => {
  const page = await site.open(
    `<button data-commandfor="far" data-command="--move" value="2-1">Try</button><div style="height: 2000px"></div>
    <spiderette-game id="far" position="8S / 9D"></spiderette-game>`,
    { profile: await site.profile({ viewport: { width: 320, height: 560 } }) },
  );
  await page.getByRole('button', { name: 'Try' }).click();
  const { y, height } = await page.locator('[part~=notice]').boundingBox();
  assert.ok(y > 0 && y + height <= 561);
});
