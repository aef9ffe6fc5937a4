// The site's editor page, in a fresh build.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRequire } from 'node:module';
import { after, describe, test } from 'node:test';
import { build } from 'vite';
import { diagram } from '../../dist/diagram.js';
import { drag, PHONE, getPointOn, usePages } from '../support/pages.js';

const outputDirectory = mkdtempSync(join(tmpdir(), 'spiderette-editor-'));
after(() => rmSync(outputDirectory, { recursive: true }));
await build({ configFile: 'demo/vite.config.ts', logLevel: 'warn', build: { outDir: join(outputDirectory, 'any/folder') } });
const site = usePages(outputDirectory);

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const LINE = 'position: (KC) 8H 7C / - / 9D\nmoves: 1-2 1-3 2-3\ncaption: Zero\ncaption: One\ncaption: Two\ncaption: Three';
const TOOLS = ['Cards', 'Line', 'Task', 'Wrong moves', 'Arrows'];

const getState = (board) => board.evaluate((game) => game.state);
const measureOverflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
/** A page that holds the snippet and nothing else. */
const publish = (snippet) => site.open(snippet, { head: '', path: '/any/folder/pasted.html' });

async function openEditorPage({ snippet, ...options } = {}) {
  const profile = await site.profile({ reducedMotion: 'reduce', ...options });
  const page = await site.visit(`${site.server.url}/any/folder/editor.html`, profile);
  const editor = page.locator('#editor');
  const table = page.locator('spiderette-editor-canvas');
  const touch = (target) =>
    options.hasTouch ? target.tap({ position: { x: 12, y: 12 } }) : target.click({ position: { x: 12, y: 12 } });
  const locateTarget = (name) =>
    table.locator(/^\d+$|^[a-z]/.test(name) ? `[data-pile="${name}"] .head` : `[data-card="${name}"]`);
  const editorPage = {
    page,
    editor,
    locateTarget,
    preview: editor.locator('spiderette-game'),
    warnings: editor.locator('.problems'),
    field: (name) => editor.locator(`.options [name="${name}"]`),
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    choose: (name) => page.getByRole('radio', { name, exact: true }).check(),
    type: (name, text) => page.getByRole('textbox', { name, exact: true }).fill(text),
    openOptions: () => editor.locator('details').evaluateAll((groups) => groups.forEach((group) => (group.open = true))),
    snippet: () => page.locator('#snippet').textContent(),
    prose: () => editor.locator('textarea').evaluateAll((fields) => fields.map(({ value }) => value)),
    /** Cards and piles on the editor's table, in turn. */
    async tap(...names) {
      for (const name of names) await touch(locateTarget(name));
    },
    async paste(text) {
      await page.locator('#pasted').fill(text);
      await editorPage.press('Edit this snippet');
    },
    /** The lines of the Markdown block. */
    async lines() {
      await page.locator('[name=form][value=markdown]').evaluate((radio) => radio.click());
      return (await editorPage.snippet()).split('\n').slice(1, -1);
    },
  };
  if (snippet) await editorPage.paste(snippet);
  return editorPage;
}

describe('a full game', () => {
  test('only what was chosen is written, and the copied snippet gives that game', async () => {
    const { page, preview, field, press, snippet, openOptions } = await openEditorPage({
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const plain = '<script src="spiderette-game.js"></script>\n<div><spiderette-game></spiderette-game></div>';
    assert.equal(await snippet(), plain);
    await openOptions();
    await field('variant').selectOption('spidike');
    await field('deal').fill('7');
    await field('suits').selectOption('2');
    await field('deal-on-empty').uncheck();
    await field('four-color').check();
    await field('hints').selectOption('fair');
    await field('time-zone').fill('Asia/Tokyo');
    await field('save-as').pressSequentially('front page');
    await field('disable').getByLabel('Undo').check();
    await press('Copy the snippet');
    await page.getByText('Copied.').waitFor();

    const game = (await publish(await page.evaluate(() => navigator.clipboard.readText()))).locator('spiderette-game');
    assert.deepEqual(
      await game.evaluate(({ attributes }) => Object.fromEntries([...attributes].map(({ name, value }) => [name, value]))),
      {
        variant: 'spidike',
        deal: '7',
        suits: '2',
        'deal-on-empty': 'false',
        'four-color': '',
        hints: 'fair',
        'time-zone': 'Asia/Tokyo',
        'save-as': 'front page',
        disable: 'undo',
      },
    );
    assert.deepEqual(await getState(game), await getState(preview));
    await press('Start over');
    assert.equal(await snippet(), plain);
  });

  test('every attribute has a field, and every value on offer is accepted', async () => {
    const { page, editor, choose } = await openEditorPage();
    const names = new Set();
    for (const kind of ['A full game', 'A demo or puzzle']) {
      await choose(kind);
      const offered = await editor.evaluate(async (element) => {
        const queryOptions = (selector) => [...element.shadowRoot.querySelectorAll(`.options ${selector}`)];
        const changes = [
          ...queryOptions('option').map((option) => () => Object.assign(option, { selected: true })),
          ...queryOptions('[type=checkbox]:not([name=winnable], [name=easy])').map(
            (box) => () => Object.assign(box, { checked: !box.checked }),
          ),
        ];
        for (const change of changes) {
          change().dispatchEvent(new Event('change', { bubbles: true }));
          await element.updateComplete;
          await element.shadowRoot.querySelector('spiderette-game').ready;
        }
        return queryOptions('[name]').map(({ name }) => name);
      });
      for (const name of offered) names.add(name);
    }
    const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
    const game = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === 'spiderette-game');
    assert.deepEqual([...names].sort(), game.attributes.map(({ name }) => name).sort());
    assert.deepEqual(await page.evaluate(() => window.events.filter(({ name }) => name === 'error')), []);
  });

  test("changes made in the preview's own menu reach the snippet", async () => {
    const { page, preview, lines, field, openOptions } = await openEditorPage();
    const chooseMenuItem = async (name) => {
      await preview.evaluate((game) => game.ready);
      await preview.getByRole('button', { name: 'Menu' }).click();
      await preview.locator('[part~=menu]').getByText(name, { exact: true }).click();
    };
    await chooseMenuItem('Settings');
    await preview.getByLabel('Four-colour suits').check();
    await preview.getByLabel('One tap moves a card').check();
    await page.keyboard.press('Escape');
    assert.deepEqual(await lines(), ['four-color', 'tap: move']);

    await preview.getByRole('button', { name: 'New game' }).click();
    await preview.getByRole('radio', { name: 'Spidike' }).check();
    await preview.getByText('More', { exact: true }).click();
    await preview.getByLabel('Collect automatically').uncheck();
    await preview.getByRole('button', { name: 'Play with these rules' }).click();
    await chooseMenuItem('Play a deal number');
    await preview.getByRole('textbox').fill('12');
    await page.keyboard.press('Enter');
    await openOptions();
    await field('four-color').uncheck();
    assert.deepEqual(await lines(), ['tap: move', 'variant: spidike', 'auto-collect: false', 'deal: 12']);
    await chooseMenuItem("Today's deal");
    assert.equal((await lines()).at(-1), 'deal: daily');
    const { dealNumber } = await getState(preview);
    for (const name of ['New game', 'Start']) await preview.getByRole('button', { name, exact: true }).click();
    assert.notEqual(await preview.evaluate(async (game) => (await game.ready, game.state.dealNumber)), dealNumber);
    assert.equal((await lines()).at(-1), 'deal: daily');
  });

  test('moves played on a random deal become a line, and are logged', async () => {
    const { page, preview, press, type, snippet } = await openEditorPage();
    await preview.evaluate(async (game) => (await game.ready, game.move('deal') && game.move('deal')));
    const played = await getState(preview);
    assert.match(await page.locator('#events summary').first().textContent(), /^spiderette-move deal$/);
    await press('Record my moves as a line');
    await type('Caption of step 2', 'Two rounds in.');

    const game = (await publish(await snippet())).locator('spiderette-game');
    await game.getByRole('button', { name: 'Forward' }).click({ clickCount: 2 });
    assert.equal((await getState(game)).position, played.position);
    assert.equal((await game.locator('[part~=caption]:visible').textContent()).trim(), 'Two rounds in.');
  });
});

describe('laying out cards', () => {
  test('by finger: placing, flipping and removing, in the stock and foundations too', async () => {
    const { page, choose, press, tap, lines } = await openEditorPage({ ...PHONE, viewport: { width: 320, height: 640 } });
    await page.locator('[name=variant]').selectOption('spidike');
    await choose('A demo or puzzle');
    for (const name of [
      'Add 9 of spades',
      'Add 8 of spades',
      'Add a face-down card',
      'Add a column',
      'hearts',
      'Add King of hearts',
    ])
      await press(name);
    await tap('stock');
    await press('Add 5 of hearts');
    await press('Add a face-down card');
    await tap('foundation');
    await press('Add 2 of hearts');
    await press('Add 3 of hearts');
    await tap('9S');
    await press('Flip');
    assert.deepEqual(await lines(), ['variant: spidike', 'position: (? 9S) 8S / - / - / KH; stock: 5H ?; foundations: 3H']);

    await press('Add 2 of hearts');
    await page.getByText('"2H" is in a foundation already.').waitFor();
    await tap('8S');
    await press('Flip');
    await page.getByText('turns up by itself').waitFor();
    await press('Remove');
    await press('Add King of hearts');
    await tap('2');
    await press('Remove the column');
    assert.equal((await lines())[1], 'position: (?) 9S KH / - / -; stock: 5H ?; foundations: 3H');
    assert.equal(await measureOverflow(page), 0);
  });

  test('by dragging with a finger, after which a tap still counts', async () => {
    const { page, locateTarget, tap, press, lines } = await openEditorPage({ snippet: 'position: 9S 8H / 9D / -', ...PHONE });
    await locateTarget('8H').scrollIntoViewIfNeeded();
    const points = [];
    for (const place of ['[data-card="8H"]', '[data-pile="2"]', '[data-pile="3"]'])
      points.push(await getPointOn(page, `spiderette-editor-canvas ${place}`));
    const screen = await page.context().newCDPSession(page);
    for (const [index, [x, y]] of points.entries())
      await screen.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [{ x, y }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    assert.deepEqual(await lines(), ['position: 9S / 9D / 8H']);
    await tap('9S');
    await press('Remove');
    assert.deepEqual(await lines(), ['position: - / 9D / 8H']);
  });

  test('by dragging, and by keyboard alone', async () => {
    const { page, locateTarget, choose, lines } = await openEditorPage({ snippet: 'position: (? ?) 9S 8H 7C / 9D / -' });
    const toCanvasSelector = (selector) => `spiderette-editor-canvas ${selector}`;
    await drag(page, toCanvasSelector('[data-card="7C"]'), toCanvasSelector('[data-pile="3"]'));
    assert.deepEqual(await lines(), ['position: (? ?) 9S 8H / 9D / 7C']);

    const pressKeys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await locateTarget('9S').focus();
    await pressKeys('f', 'ArrowDown', 'Delete');
    assert.deepEqual(await lines(), ['position: (? ?) 9S / 9D / 7C']);
    await pressKeys('Enter', 'Shift+Tab', 'ArrowDown', ...Array(7).fill('ArrowRight'), 'Enter');
    assert.deepEqual(await lines(), ['position: (? ?) 9S 8S / 9D / 7C']);
    await choose('Line');
    await locateTarget('7C').focus();
    await pressKeys('Enter', 'ArrowLeft', 'ArrowLeft', 'Enter');
    assert.equal((await lines())[1], 'moves: 3-1');
  });
});

describe('a lesson, made by playing', () => {
  test('a line, with a refused step, arrows and highlights', async () => {
    const { page, choose, press, tap, type, lines } = await openEditorPage({ snippet: 'position: (KC) 8H 7C / - / 9D' });
    await choose('Line');
    await tap('8H', '9D');
    await page.getByText('only when they are all of one suit').waitFor();
    await press('Keep it as a refused step');
    await drag(page, 'spiderette-editor-canvas [data-card="7C"]', 'spiderette-editor-canvas [data-pile="2"]');
    await type('Caption of step 2', 'Park the 7.');
    await page.getByLabel('The board opens at this step').check();
    await choose('Arrows');
    await tap('8H', '9D');
    await page.getByLabel('Shown').selectOption({ label: 'At the start' });
    await tap('7C', '2');
    await choose('Highlight');
    await tap('8H', '3', '9D', '9D');
    assert.deepEqual(await lines(), [
      'position: (KC) 8H 7C / - / 9D',
      'moves: !1-3x2 1-2',
      'step: 2',
      'highlight: 1-3',
      'caption (1-2 8H 3):',
      'caption:',
      'caption: Park the 7.',
    ]);
  });

  for (const form of ['element', 'div']) {
    test(`a task and its wrong moves, whose text stays text in the ${form} form`, async () => {
      const { page, choose, press, tap, type, lines, snippet } = await openEditorPage({
        snippet: 'position: (?) 8H 7C / 8S / 9D / -',
      });
      const text = '<b>"Fish" &amp; chips</b></p></li>';
      await choose('Task');
      await tap('7C', '8S', '8H', '9D');
      await press('Allow another answer');
      await press('Turn up a card');
      await page.getByLabel('Most moves allowed').fill('2');
      await type('Success text', text);
      await choose('Wrong moves');
      await tap('8S', '9D');
      await type('Text for wrong move 1', text);
      assert.deepEqual((await lines()).slice(1), ['task: 1-2 1-3 or reveal in 2', `success: ${text}`, `wrong (2-3): ${text}`]);

      await page.locator(`[name=form][value=${form}]`).check();
      await page.locator('[name=script]').fill('spiderette-game.js?a="1"&b=<2>');
      await page.locator('[name=diagram]').check();
      assert.match(await snippet(), /<svg/);
      const host = await publish(await snippet());
      const game = host.locator('spiderette-game');
      assert.equal(await host.locator('script').getAttribute('src'), 'spiderette-game.js?a="1"&b=<2>');
      await game.evaluate((board) => board.move('2-3'));
      await game.locator('p[slot=wrong]').getByText(text, { exact: true }).waitFor();
      await game.evaluate((board) => board.undo() && board.move('1-2') && board.move('1-3'));
      await game.locator('p[slot=success]').getByText(text, { exact: true }).waitFor();
    });
  }

  test('the SVG file is the board as it opens', async () => {
    const { page, press } = await openEditorPage({
      snippet: 'position: 8S / 9D\nmoves: 1-2\ncaption (1-2): Go.\ncaption: Gone.',
    });
    const [file] = await Promise.all([page.waitForEvent('download'), press('Download as SVG')]);
    assert.equal(readFileSync(await file.path(), 'utf8'), diagram({ position: '8S / 9D', moves: '1-2', highlight: '1-2' }));
  });
});

describe('Klondike and Spider', () => {
  test('a waste is laid out, and its moves and a return are recorded and drawn', async () => {
    const { page, editor, tap, press, choose, lines, field, warnings, locateTarget } = await openEditorPage({
      snippet: 'position: 9S / 4S; stock: AS; foundations: 3H',
    });
    await field('variant').selectOption('klondike');
    await tap('waste');
    await press('Add a face-down card');
    await editor.getByText('The waste lies face up').waitFor();
    await press('hearts');
    for (const card of ['8 of hearts', '4 of hearts']) await press(`Add ${card}`);
    await choose('Line');
    await tap('4H', 'foundation', '8H', '1', 'stock', 'AS', 'foundation');
    await tap('4H', '2');
    await press('Keep it as a refused step');
    await choose('Arrows');
    await locateTarget('4S').scrollIntoViewIfNeeded();
    await drag(page, 'spiderette-editor-canvas [data-card="3H"]', 'spiderette-editor-canvas [data-card="4S"]');
    await tap('4H', 'foundation');
    assert.deepEqual((await lines()).sort(), [
      'highlight: f3H-2 w-f',
      'moves: w-f w-1 deal w-f !f4H-2',
      'position: 9S / 4S; stock: AS; waste: 8H 4H; foundations: 3H',
      'variant: klondike',
    ]);
    assert.equal(await warnings.textContent(), '');
    const arrowStart = await page
      .locator('.arrows line')
      .first()
      .evaluate(({ x1 }) => x1.baseVal.value);
    const [canvas, card] = await Promise.all(
      [page.locator('spiderette-editor-canvas'), locateTarget('3H')].map((each) => each.boundingBox()),
    );
    assert.ok(Math.abs(canvas.x + arrowStart - card.x - card.width / 2) < 1);

    // The waste survives a variant that has none.
    await choose('Cards');
    await field('variant').selectOption('spidike');
    await warnings.getByText('This game has no waste').waitFor();
    await locateTarget('8H').waitFor();
  });

  test('ten columns take both copies of a card, and each twin has its own arrow', async () => {
    const { page, tap, press, choose, lines } = await openEditorPage({ snippet: 'variant: spider\nposition: 8S / 9S', ...PHONE });
    for (let count = 2; count < 10; count++) await press('Add a column');
    assert.equal(await page.getByRole('button', { name: 'Add a column' }).getAttribute('aria-disabled'), 'true');
    const eight = page.getByRole('button', { name: 'Add 8 of spades' });
    assert.equal(await eight.getAttribute('title'), 'Unused copies: 1');
    await eight.click();
    assert.equal(await eight.getAttribute('title'), 'Unused copies: 0');
    await choose('Arrows');
    for (const column of [1, 10]) {
      await page.locator(`spiderette-editor-canvas [data-pile="${column}"] [data-card]`).tap();
      await tap('2');
    }
    assert.deepEqual((await lines()).slice(1), ['position: 8S / 9S / - / - / - / - / - / - / - / 8S', 'highlight: 1-2 10-2']);
    await page.getByText('Arrow: 8 of spades in column 10 onto 9 of spades').waitFor();
    assert.equal(await measureOverflow(page), 0);
  });
});

describe('an edit', () => {
  test('keeps answers on their cards, or says which one broke', async () => {
    const { tap, press, lines, warnings } = await openEditorPage({
      snippet: 'position: (?) 8H / KC / 9S / 9H / 9D\ntask: 1-4\nwrong (1-5): No',
    });
    await tap('2');
    await press('Remove the column');
    assert.deepEqual((await lines()).slice(1), ['task: 1-3', 'wrong (1-4): No']);
    await tap('3');
    await press('Remove the column');
    await warnings.getByText('“8 of hearts onto 9 of hearts” no longer fits').waitFor();
    await press('Undo edit');
    await warnings.locator('li').first().waitFor({ state: 'detached' });
  });

  test('is refused for a wrong move that advances the task, and for a limit below 1', async () => {
    const { page, choose, tap, type, lines } = await openEditorPage({ snippet: 'position: 8H / 9S / TD\ntask: 2-3 1-3' });
    await choose('Wrong moves');
    await tap('9S', 'TD');
    await page.getByText('That move advances the task').waitFor();
    await choose('Task');
    await page.getByLabel('Most moves allowed').fill('-1');
    await page.getByText('The limit is a whole number').waitFor();
    await type('Prompt', 'Which first?');
    assert.deepEqual((await lines()).slice(1), ['task: 2-3 1-3', 'prompt: Which first?']);
  });

  test('"Deal a full game" leaves a demo a demo', async () => {
    const { choose, press, preview } = await openEditorPage();
    await choose('A demo or puzzle');
    await press('Deal a full game');
    await preview.locator('[data-pile="7"]').waitFor();
    assert.ok(await preview.evaluate((game) => game.matches(':state(demo)')));
  });
});

describe('typed text is never lost', () => {
  const ALL = ['One', 'Three', 'Two', 'Zero'];
  const listWrittenTexts = async ({ prose }) => (await prose()).filter(Boolean).sort();

  test('when the line is retyped, shortened, or started from a later position', async () => {
    const editorPage = await openEditorPage({ snippet: LINE });
    const { choose, press, field, tap, lines, warnings, openOptions } = editorPage;
    const before = await lines();
    await choose('Line');
    await openOptions();
    await field('moves').fill('');
    await field('moves').pressSequentially('1-2 1-3 2-3');
    assert.deepEqual((await lines()).sort(), before.sort());

    await press('Remove step 3');
    await warnings.getByText('left out until it has a move').waitFor();
    await tap('7C', '8H');
    assert.deepEqual((await lines()).sort(), before);

    await choose('Step 1: 7 of clubs to column 2');
    await press('Start from this position');
    assert.deepEqual(await lines(), [
      'position: (KC) 8H / 7C / 9D',
      'moves: 1-3 2-3',
      'caption: One',
      'caption: Two',
      'caption: Three',
    ]);
    assert.deepEqual(await listWrittenTexts(editorPage), ALL);
  });

  test('whatever else is pressed, in whatever order', async () => {
    const { editor } = await openEditorPage({ snippet: `${LINE}\ntask: 1-2\nsuccess: Yes\nwrong (1-2): No` });
    const { kept, changes } = await editor.evaluate(async (element) => {
      const DISCARDS = /Start over|Undo edit|Remove the caption/;
      let [seed, changes] = [1, 0];
      const pickRandom = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
      const queryShadowAll = (root, selector) => [...(root?.shadowRoot.querySelectorAll(selector) ?? [])];
      element.addEventListener('spiderette-draft', () => changes++);
      for (let count = 0; count < 600; count++) {
        const [table, deck] = ['canvas', 'deck'].map((name) => queryShadowAll(element, `spiderette-editor-${name}`)[0]);
        const own = queryShadowAll(element, ':is(.tools, .header) :is(button, input:is([type=radio], [type=checkbox]))').filter(
          (each) => !DISCARDS.test(each.ariaLabel ?? each.textContent) && !each.closest('[aria-label="Wrong moves"]'),
        );
        const toCanvasSelector = queryShadowAll(table, 'button');
        pickRandom(
          pickRandom([own, toCanvasSelector, toCanvasSelector, queryShadowAll(deck, 'button')].filter((group) => group.length)),
        ).click();
        await element.updateComplete;
        await table?.updateComplete;
      }
      const { captions, success, wrong } = element.draft;
      return { kept: [success, ...[...captions, ...wrong].map(({ text }) => text)].filter(Boolean).sort(), changes };
    });
    assert.ok(changes > 50);
    assert.deepEqual(kept, [...ALL, 'No', 'Yes'].sort());
  });

  test('on Back, on a reload, on the way through a full game, and after Start over', async () => {
    const editorPage = await openEditorPage({ snippet: LINE });
    const { page, choose, press } = editorPage;
    await page.goto(`${site.server.url}/any/folder/daily.html`);
    await page.goBack();
    await choose('A full game');
    await page.reload();
    await choose('A demo or puzzle');
    await press('Start over');
    await press('Undo edit');
    await choose('Line');
    assert.deepEqual(await listWrittenTexts(editorPage), ALL);
  });
});

describe('pasting', () => {
  const BLOCK = [
    'variant: spidike',
    'position: (?) 8H / 9S / 9D',
    'moves: !2-1 1-2',
    'task: 1-2',
    'numbered',
    'prompt: Which *one*?',
    'caption (8H): A & B',
    'caption: Not **that** way',
    'caption: <i>',
    'success: Yes, as [the rules](/rules) say',
    'wrong (1-3): No',
  ];

  test('each form round-trips', async () => {
    const { page, paste, press, lines, snippet } = await openEditorPage({
      snippet: `Before\r\n\r\n~~~ Spiderette\r\n${BLOCK.join('\r\n')}\r\n~~~\r\nAfter`,
    });
    assert.deepEqual(await lines(), BLOCK);
    for (const form of ['element', 'div']) {
      await page.locator(`[name=form][value=${form}]`).check();
      await page.locator('[name=diagram]').check();
      const html = await snippet();
      await press('Start over');
      await paste(html);
      assert.equal(await snippet(), html);
      assert.doesNotMatch(await page.locator('#loaded').textContent(), /left out|plain text/);
      assert.deepEqual(await lines(), BLOCK);
    }
  });

  test('irregular HTML is parsed, omissions are reported, and an invalid snippet changes nothing', async () => {
    const { page, paste, lines } = await openEditorPage();
    await paste(
      '<P>Try:</P><SPIDERETTE-GAME Position=“8♠ / 9♦” fourColour onclick="x()" moves=1-2><ol slot=captions><li><u>An</u> <em>8</em>.</ol></SPIDERETTE-GAME>',
    );
    const read = ['position: 8♠ / 9♦', 'four-color', 'moves: 1-2', 'caption:', 'caption: An *8*.'];
    assert.deepEqual(await lines(), read);
    assert.match(await page.locator('#loaded').textContent(), /plain text.*"onclick" is left out/);
    for (const [text, reason] of [
      ['<p>Hello</p>', /no board/],
      ['position: 8S\nposishun: 9D', /Line 2.*"posishun"/],
      [' ', /Paste a snippet/],
    ]) {
      await paste(text);
      assert.match(await page.locator('#loaded').textContent(), reason);
    }
    assert.deepEqual(await lines(), read);
  });
});

describe('warnings', () => {
  test('a task that was set first is fixed by laying out cards', async () => {
    const { page, press, tap, warnings, lines } = await openEditorPage({
      snippet: '<spiderette-game task="1-2"></spiderette-game>',
    });
    await warnings.getByText('needs a position').waitFor();
    assert.ok(await page.locator('#download').isDisabled());
    await press('Add 8 of spades');
    await tap('2');
    await press('Add 9 of spades');
    await warnings.locator('li').waitFor({ state: 'detached' });
    assert.deepEqual(await lines(), ['task: 1-2', 'position: 8S / 9S / -']);
  });

  test('each one names its cause, and leads to its tool', async () => {
    const { press, tap, choose, warnings } = await openEditorPage({
      snippet: 'position: 8S / 9D\ntask: reveal\nhighlight: KH\nmoves: 1-2',
    });
    await warnings.getByText('no card lies face down').waitFor();
    await warnings.getByText('"KH" points at something').waitFor();
    await press('Go to Arrows');
    await press('Remove King of hearts');
    await choose('Cards');
    await tap('2');
    await press('Add 2 of spades');
    await warnings.getByText('only on a card one rank higher').waitFor();
    await press('Go to Line');
    await press('Remove step 1');
    await press('Go to Task');
    await press('Remove Turn up a card');
    await warnings.locator('li').waitFor({ state: 'detached' });
  });
});

test('every tool passes axe in light and dark, and fits 320 px', async () => {
  const snippet = 'deal: 12\nmoves: 4-3 deal\ntask: reveal\nhighlight: 4-3 stock KH\nwrong (5-3): No';
  const { page, choose, openOptions } = await openEditorPage({ snippet, viewport: { width: 320, height: 640 } });
  await openOptions();
  await page.evaluate(AXE);
  for (const [index, tool] of TOOLS.entries()) {
    await choose(tool);
    await page.emulateMedia({ colorScheme: index % 2 ? 'dark' : 'light' });
    const { violations } = await page.evaluate(() => window.axe.run('#editor', { resultTypes: ['violations'] }));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${tool} ${id}: ${target}`)),
      [],
    );
    assert.equal(await measureOverflow(page), 0, tool);
  }
});
