// No documented way to embed moves the page when the script arrives late.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { renderBoard } from 'spiderette-game/server';
import { readBlock } from '../../integrations/markdown/block.ts';
import { writeHtml } from '../../src/authoring/index.ts';
import { measureShift, NO_SHIFT, openWithoutScript, STYLESHEET, VIEWPORTS } from '../support/layout-shift.js';
import { SCRIPT, usePages } from '../support/pages.js';

const site = usePages();

const LONG = 'A heart on a *spade* pins it: **neither** card can move again until the `8` leaves, as [the rules](/rules) say.';

const HANDWRITTEN = [
  '<spiderette-game position="(?) 8H / 9S / KD" task="reveal"><p slot="success">Secret one.</p></spiderette-game>',
  '<spiderette-game id="game" deal="7"><p>This game needs JavaScript.</p><p slot="won">Secret two.</p></spiderette-game>',
  '<spiderette-stats for="game"></spiderette-stats>',
  '<spiderette-calendar for="game"></spiderette-calendar>',
  `<spiderette-game position="8S 7H / 9D / 8C" moves="1-3 1-2"><ol slot="captions"><li>${LONG}</li><li>Done.</li></ol></spiderette-game>`,
  '<spiderette-game position="(? ? ?) KS QS JS TS 9S 8S 7S / 9D; stock: 2C 3C"></spiderette-game>',
  '<spiderette-game position="8S / 9D" still></spiderette-game>',
  '<spiderette-game deal="7" task="reveal"></spiderette-game>',
  '<spiderette-game variant="spider" deal="7" task="reveal"></spiderette-game>',
  '<spiderette-game variant="klondike" position="9S; waste: 8H" task="w-1"></spiderette-game>',
];

const toDivForm = (html) =>
  html
    .replace(/ (variant|position|task|moves|deal|still|for|slot)\b/g, ' data-$1')
    .replace(/<(spiderette-\w+)/, '<div class="$1"')
    .replace(/<\/spiderette-\w+/, '</div');

const PUZZLE = { position: '(?) 8H / 9S / 9H', task: '1-3' };
const RENDERED = [
  { ...PUZZLE, success: `Secret. ${LONG}`, wrong: [{ move: '1-2', text: `Secret; "it's" /* {so} */ \\. ${LONG}` }] },
  { variant: 'spidike', deal: 7 },
  { position: '(KC) 8H 7C / - / 9D', moves: '!1-3x2 1-2 1-3', numbered: true, captions: [LONG, 'Parked.', 'Done.'] },
  { ...PUZZLE, moves: '1-3', captions: ['Look.', `Secret. ${LONG}`] },
  { position: '8S / 9D; stock: 2C', still: true },
  { position: '8S / 9D', controls: ['undo', 'hint', 'reset'] },
  { deal: 7, task: 'reveal' },
  { variant: 'spider', deal: 7, task: 'reveal' },
  { variant: 'klondike', stockMode: 'draw-3', position: '9S / 4S; waste: 2C 8C; foundations: 3H', moves: '!w-1 f-2' },
  { ...PUZZLE, prompt: `${LONG} ${LONG}` },
  { ...PUZZLE, moves: '1-3', prompt: LONG, captions: [LONG, 'Secret.'] },
  { ...PUZZLE, task: 'reveal empty 2-1 or collect deal reveal reveal or empty empty win in 9' },
  { position: '8S / 9D', still: true, prompt: LONG },
];

const EDITOR_BLOCK = `position: (?) 8H / 9S / 9H\ntask: 1-3\nwrong: Secret. ${LONG}`;

/** The rule that the 0.2.0 docs gave for reserving a game's space. */
const RELEASED_STYLE = `<style>spiderette-game:not(:defined), div.spiderette-game:not(:has(spiderette-game)) {
  display: block; width: 100%; aspect-ratio: 3 / 5; min-height: min(100svh, 320px); max-height: min(100svh, 760px); overflow: auto;
}</style>`;

const CASES = {
  'elements with the style sheet': [HANDWRITTEN, STYLESHEET],
  'divs with the style sheet': [HANDWRITTEN.map(toDivForm), STYLESHEET],
  'renderBoard alone': [RENDERED.map(renderBoard), ''],
  'renderBoard with the style sheet': [RENDERED.map(renderBoard), STYLESHEET],
  "renderBoard with the 0.2.0 docs' rule": [RENDERED.map(renderBoard), RELEASED_STYLE],
  // More than fill a first screen, so that some start in later frames.
  "the editor's div with a diagram": [
    Array(6).fill(writeHtml(readBlock(EDITOR_BLOCK).embed, { form: 'div', withDiagram: true })),
    STYLESHEET,
  ],
};

const listHeights = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.offsetHeight));

for (const [name, [boards, head]] of Object.entries(CASES)) {
  test(`${name}: no answer shows early, and nothing shifts`, async () => {
    for (const viewport of VIEWPORTS) {
      const page = await openWithoutScript(site, boards, { head, viewport });
      assert.doesNotMatch(await page.locator('body').innerText(), /Secret/);
      assert.deepEqual(await measureShift(page), NO_SHIFT, `at ${viewport.width} px`);
      assert.deepEqual(await page.locator('[part=error]').allTextContents(), []);
      assert.deepEqual(await listHeights(page, '[part=frame]'), await listHeights(page, 'spiderette-game'));
      assert.deepEqual(
        await listHeights(page, 'div.spiderette-game [part=frame]'),
        await listHeights(page, 'div.spiderette-game'),
      );
    }
  });
}

test('the style sheet keeps fallback content visible, and yields to a height or `hidden` that the page sets', async () => {
  const page = await openWithoutScript(site, [
    '<spiderette-game deal="7" style="height:800px"><p>Fallback</p></spiderette-game>',
    '<spiderette-game position="8S / 9D" style="min-height:220px"></spiderette-game>',
    '<div class="spiderette-game" data-position="8S / 9D" style="min-height:220px"></div>',
    '<spiderette-game position="8S / 9D" hidden></spiderette-game>',
  ]);
  assert.ok(await page.getByText('Fallback').isVisible());
  assert.deepEqual(await measureShift(page), NO_SHIFT);
  assert.deepEqual(await listHeights(page, '[part=frame]'), [800, 220, 220, 0]);
});

test('a demo scales its cards to a height that the page sets', async () => {
  const page = await site.open('<spiderette-game position="KS QS JS TS 9S 8S 7S / 9D" style="height:240px"></spiderette-game>');
  const [frame, card, bar] = await Promise.all(
    ['[part=frame]', '[data-card="7S"]', '[part=bar]'].map((selector) => page.locator(selector).boundingBox()),
  );
  assert.equal(frame.height, 240);
  assert.ok(card.y + card.height <= bar.y && bar.y + bar.height <= frame.y + frame.height);
  assert.equal((card.height / card.width).toFixed(1), '1.4');
});

test('an off-screen demo shows its cards in a full-page screenshot', async () => {
  const demo = '<spiderette-game position="8S / 9D" still style="height:300px"></spiderette-game>';
  const page = await site.open(`${demo}<div style="height:5000px"></div>${demo}`, { head: SCRIPT });
  const boxes = await Promise.all((await page.locator('[part=frame]').all()).map((frame) => frame.boundingBox()));
  const screenshot = (await page.screenshot({ fullPage: true })).toString('base64');
  const [onScreen, offScreen] = await page.evaluate(
    async ([base64, boxes]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const isBrightRedChannel = (value, index) => index % 4 === 0 && value > 240;
      return boxes.map(
        ({ x, y, width, height }) => context.getImageData(x, y, width, height).data.filter(isBrightRedChannel).length,
      );
    },
    [screenshot, boxes],
  );
  assert.ok(onScreen > 10_000, `${onScreen} pixels of card`);
  assert.ok(offScreen > onScreen * 0.95, `${offScreen} of ${onScreen} pixels of card`);
});
