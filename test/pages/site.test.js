// The explainer site, in a fresh build: its pages and its demos.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { build, createServer } from 'vite';
import { dailyDeal, deal, formatMove, rulesFor, VARIANTS } from '../../dist/engine.js';
import { de } from '../../src/text/locales/de.ts';
import { readConfig } from '../../src/attributes/config.ts';
import { findAnswer } from '../../src/lessons/answer.ts';
import { runToCompletion } from '../../src/lessons/search.ts';
import { SHIPPED_LANGUAGES } from '../../scripts/package/locales.js';
import { PHONE, waitForBoards, usePages } from '../support/pages.js';

const CONFIG = { configFile: 'demo/vite.config.ts', logLevel: 'warn' };
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PAGES = ['index', 'spidike', 'spider', 'klondike', 'compare', 'daily', 'editor'];

/** The moves that the prose invites in order to show a refusal. Every other move button must work. */
const REFUSALS = {
  index: {
    'gaps --forward': 'mixed-suits',
    'building 4-5': 'wrong-rank',
    'lifting 2-3x3': 'mixed-suits',
    'the-stock deal': 'empty-column',
  },
  spidike: {
    'building 3-4': 'wrong-rank',
    'lifting 2-3x3': 'mixed-suits',
    'gap-spidike 1-2': 'king-only',
    'stock-spiderette deal': 'empty-column',
  },
  spider: { 'four-suits 1-2x3': 'mixed-suits', 'the-stock deal': 'empty-column' },
  klondike: { 'colors 1-2x3': 'wrong-color' },
};

// The site is served from a subdirectory, where only relative URLs work.
const outputDirectory = mkdtempSync(join(tmpdir(), 'spiderette-site-'));
after(() => rmSync(outputDirectory, { recursive: true }));
await build({ ...CONFIG, build: { outDir: join(outputDirectory, 'any/folder') } });
const site = usePages(outputDirectory);

const getPageUrl = (name) => `${site.server.url}/any/folder/${name}`;
const visit = async (name, options) =>
  site.visit(getPageUrl(`${name}.html`), await site.profile({ reducedMotion: 'reduce', ...options }));
const getState = (board) => board.evaluate((game) => game.state);
const takeEvents = (page) => page.evaluate(() => window.events.splice(0));
const measureOverflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
const openAllOptions = (page) =>
  page.locator('#options details').evaluateAll((groups) => groups.forEach((group) => (group.open = true)));

/** The moves that complete a board's task. */
async function findBoardAnswer(board) {
  const { lesson, ruleSet } = readConfig(
    await board.evaluate(({ variant, stockMode, deal, position, task }) => ({ variant, stockMode, deal, position, task })),
  );
  const { moves } = runToCompletion(findAnswer(lesson.task, lesson.start, [], ruleSet.rules));
  assert.ok(moves, `No line achieves "${lesson.task.text}"`);
  return moves.map(formatMove);
}

async function listAxeViolations(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

describe('every page', () => {
  for (const name of PAGES) {
    test(`${name} opens cleanly, passes axe in light and dark, and fits 320 px`, async () => {
      const page = await visit(name);
      await openAllOptions(page);
      assert.deepEqual(
        (await takeEvents(page)).filter((event) => event.name === 'error'),
        [],
      );
      assert.equal(await page.locator('nav [aria-current=page]').getAttribute('href'), `${name}.html`);
      const requests = await page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.name));
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(getPageUrl(''))),
        [],
      );

      for (const href of new Set(await page.locator('a').evaluateAll((links) => links.map((link) => link.href)))) {
        const { hash } = new URL(href);
        assert.ok(hash ? await page.locator(hash).count() : href.startsWith(getPageUrl('')) && (await fetch(href)).ok, href);
      }

      assert.deepEqual(await listAxeViolations(page), []);
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 320, height: 640 });
      assert.deepEqual(await listAxeViolations(page), []);
      assert.equal(await measureOverflow(page), 0);
    });
  }

  test('a demo stands beside its rule on a desktop, and below it on a phone', async () => {
    const getBoxes = (page) =>
      Promise.all(['.lesson:has(#building) > div', '#building'].map((part) => page.locator(part).boundingBox()));
    const [text, demo] = await getBoxes(await visit('index'));
    assert.ok(demo.x >= text.x + text.width && demo.y < text.y + text.height);
    const [above, below] = await getBoxes(await visit('index', PHONE));
    assert.ok(below.y >= above.y + above.height);
  });

  test('the development server runs the site around the built script', async (t) => {
    const server = await createServer({
      ...CONFIG,
      cacheDir: join(outputDirectory, 'cache'),
      server: { host: '127.0.0.1', port: 0 },
    });
    t.after(() => server.close());
    const [url] = (await server.listen()).resolvedUrls.local;
    assert.equal(await (await fetch(`${url}spiderette-game.js`)).text(), readFileSync('dist/spiderette-game.js', 'utf8'));
    const page = await site.visit(`${url}editor.html`);
    await page.locator('#snippet', { hasText: '<spiderette-game' }).waitFor();
    await page.close();
  });
});

for (const name of Object.keys(REFUSALS)) {
  describe(`the demos of ${name}`, () => {
    test('every task can be done, and shows its success text', async () => {
      const page = await visit(name);
      const boards = await page.locator('spiderette-game[task]').all();
      assert.ok(boards.length > 5);
      for (const board of boards) {
        const id = await board.getAttribute('id');
        const success = board.locator('p[slot=success]');
        assert.equal(await success.isVisible(), false, id);
        await board.evaluate((game, line) => line.forEach((move) => game.move(move)), await findBoardAnswer(board));
        assert.equal((await takeEvents(page)).filter((event) => event.name === 'task').length, 1, id);
        assert.equal(await success.isVisible(), true, id);
      }
    });

    test('each piece of advice has a puzzle that the fair hint starts correctly, and whose wrong moves are answered', async () => {
      const page = await visit(name);
      const boards = await page.locator('#strategy spiderette-game:not([task=win])').all();
      assert.equal(boards.length, 6);
      for (const board of boards) {
        const id = await board.getAttribute('id');
        const [first] = await findBoardAnswer(board);
        assert.equal(await board.evaluate((game) => Object.assign(game, { hints: 'fair' }).hint()), first, id);
        for (const wrong of await board.locator('p[data-move]').all()) {
          const move = await wrong.getAttribute('data-move');
          assert.ok(await board.evaluate((game, move) => game.move(move), move), id);
          await wrong.waitFor();
          await board.getByRole('button', { name: 'Try again' }).click();
          assert.deepEqual((await getState(board)).moves, [], id);
        }
      }
    });

    test('without the script, every demo shows its diagram and no answer', async () => {
      const page = await (await site.profile()).newPage();
      await page.route('**/spiderette-game.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
      await page.goto(getPageUrl(`${name}.html`));
      const countElements = (selector) => page.locator(selector).count();
      assert.equal(await countElements('svg[role=img]:visible'), await countElements('spiderette-game:not(#game), [data-rule]'));
      assert.equal(
        await countElements('p[slot=prompt]:visible'),
        readFileSync(`demo/${name}.html`, 'utf8').match(/slot="prompt"/g).length,
      );
      assert.equal(await countElements('p[slot]:not([slot=prompt]):visible'), 0);
    });

    test('every line steps to its end, with a caption for each step', async () => {
      const page = await visit(name);
      const boards = await page.locator('spiderette-game[id][moves]').all();
      assert.ok(boards.length > 2);
      for (const board of boards) {
        const line = (await board.getAttribute('moves')).split(' ');
        const getCaption = () => board.locator('[part~=caption]:visible').evaluate((shown) => shown.innerText.split('\n')[0]);
        const seen = [await getCaption()];
        while (seen.length <= line.length) {
          await board.getByRole('button', { name: 'Forward' }).click();
          seen.push(await getCaption());
        }
        assert.deepEqual(
          (await getState(board)).moves,
          line.filter((move) => !move.startsWith('!')),
        );
        assert.deepEqual(seen, await board.locator('ol[slot=captions] > li').allTextContents());
      }
    });

    test('every button in the prose does what it says', async () => {
      const page = await visit(name);
      const refusals = {};
      for (const button of await page.locator('.try button').all()) {
        const [id, command, value] = await button.evaluate((each) => [each.commandForElement.id, each.command, each.value]);
        const board = page.locator(`#${id}`);
        const movesBack = /undo|restart/.test(command);
        await board.evaluate((game) => game.restart());
        if (movesBack) {
          const [first] = await findBoardAnswer(board);
          assert.ok(await board.evaluate((game, move) => game.move(move), first));
        }
        await takeEvents(page);
        await button.click();
        const refusal = (await takeEvents(page)).find((event) => event.name === 'refuse');
        if (refusal) refusals[`${id} ${value || command}`] = refusal.reason;
        else if (command === '--hint') await board.locator('[part~=notice]', { hasText: /^\s*(Move|Deal|Turn) / }).waitFor();
        else assert.equal((await getState(board)).moves.length, movesBack ? 0 : 1, `${id} ${command}`);
      }
      assert.deepEqual(refusals, REFUSALS[name]);
    });

    test("the full game plays today's deal and a deal by number, and counts a loss", async () => {
      const page = await visit(name);
      const game = page.locator('#game');
      await page.clock.setFixedTime('2026-06-15T12:00:00Z');
      await page.getByRole('button', { name: 'Play today’s deal' }).click();
      const { variant, dealNumber } = await getState(game);
      assert.equal(variant, name === 'index' ? 'spiderette' : name);
      assert.equal(dealNumber, dailyDeal(variant, '2026-06-15'));

      await page.getByRole('button', { name: 'Replay by number' }).click();
      await game.getByRole('textbox').fill('12');
      await page.keyboard.press('Enter');
      assert.equal((await getState(game)).dealNumber, 12);

      await game.evaluate((board) => board.move('deal') && board.newGame());
      await page.locator('spiderette-stats [part~=stat]', { hasText: /Played\s*1/ }).waitFor();
    });
  });
}

describe('what the text claims', () => {
  const playLine = async (page, id, moves) => {
    const board = page.locator(`#${id}`);
    await board.evaluate((game, line) => line.forEach((move) => game.move(move)), moves);
    return getState(board);
  };

  test('the last round is short, and an early sweep locks the stock', async () => {
    const page = await visit('index');
    assert.equal(
      (await playLine(page, 'last-round', ['deal', 'deal'])).position,
      'KC 3D QH / 9H QS 6C / 5S 9C 3S / QD 5H / 2C KD / 8S 2S / 6H 8D',
    );
    const { status, position } = await playLine(page, 'locked-stock', ['2-1x3']);
    assert.equal(status, 'stuck');
    assert.match(position, /stock: QH/);
  });

  test('each contrast shows one position under both rule sets, and Spidike collects as captioned', async () => {
    const page = await visit('spidike');
    for (const pair of ['ace', 'gap', 'stock']) {
      const [spidike, spiderette] = [await playLine(page, `${pair}-spidike`, []), await playLine(page, `${pair}-spiderette`, [])];
      assert.deepEqual([spidike.variant, spiderette.variant, spidike.position], ['spidike', 'spiderette', spiderette.position]);
    }
    assert.match((await playLine(page, 'ace-spidike', ['3-4'])).position, /foundations: 3H$/);
    assert.match((await playLine(page, 'ace-spiderette', ['3-4'])).position, /\/ AH \/ 8D 7S$/);
    assert.match((await playLine(page, 'overture', ['2-1'])).position, /foundations: 2S$/);
    assert.match((await playLine(page, 'overture', ['4-1'])).position, /foundations: 4S$/);
    assert.match((await playLine(page, 'last-round', ['deal', 'deal'])).position, /foundations: 2S$/);
  });

  const countCards = ({ columns, stock }) => ({
    columns: columns.map(({ cards }) => cards.length).join(' '),
    faceDown: columns.reduce((sum, { hidden }) => sum + hidden, 0),
    stock: stock.length,
  });

  test("Spider's deal has its counts, either twin finishes a run, and an early sweep locks the stock", async () => {
    assert.deepEqual(countCards(deal(3, rulesFor('spider'))), { columns: '6 6 6 6 5 5 5 5 5 5', faceDown: 44, stock: 50 });
    const page = await visit('spider');
    assert.match((await playLine(page, 'the-deal', ['6-1'])).position, /^[^/]* 6D 5H \//);
    for (const twin of ['2-1', '3-1']) {
      assert.match((await playLine(page, 'twins', [twin, '4-1'])).position, / 8S .*foundations: KS$/);
      await page.locator('#twins').evaluate((game) => game.restart());
    }
    const [four, one] = [await playLine(page, 'four-suits', []), await playLine(page, 'one-suit', [])];
    assert.equal(four.position.replace(/[CDH]/g, 'S'), one.position);
    assert.equal((await playLine(page, 'locked-stock', ['2-1x3'])).status, 'stuck');
    assert.equal((await playLine(page, 'gap-back', ['3-2'])).position, '(KC) 8H 7C / 9D / 2S');
  });

  test("Klondike's deal has its counts, its waste behaves as captioned, and its dead end is one", async () => {
    assert.deepEqual(countCards(deal(4, rulesFor('klondike'))), { columns: '1 2 3 4 5 6 7', faceDown: 21, stock: 24 });
    const page = await visit('klondike');
    assert.match((await playLine(page, 'the-deal', ['7-3'])).position, / KS QH \//);
    assert.equal((await playLine(page, 'draw-one', [])).position, (await playLine(page, 'draw-three', [])).position);
    assert.match((await playLine(page, 'draw-one', ['deal', 'deal'])).position, /waste: 2C 8H$/);
    assert.match((await playLine(page, 'draw-three', ['deal'])).position, /waste: 2C 8H 5D$/);
    assert.match((await playLine(page, 'round-again', ['deal', 'deal', 'deal', 'w-1', 'deal'])).position, /stock: 4H 9C$/);
    assert.match((await playLine(page, 'take-back', ['f3H-1', '2-1'])).position, /^4S 3H 2C \/ AD;/);
    assert.equal((await playLine(page, 'dead-end', [])).status, 'stuck');
    for (let count = 0; count < 6; count++) assert.doesNotMatch((await playLine(page, 'shift', ['deal'])).position, /AH$/);
    await page.locator('#shift').evaluate((game) => game.restart());
    assert.match((await playLine(page, 'shift', ['w-1', 'deal', 'deal', 'deal'])).position, /waste: 2C KD AH$/);
  });

  test('each rules page has its own rules, and the comparison steps through every rule that differs', async () => {
    const listRules = async (page, selector) => {
      const steps = page.locator(`${selector} [part~=step]`);
      await steps.first().waitFor();
      return steps.evaluateAll((found) => found.map(({ dataset }) => dataset.rule));
    };
    assert.ok((await listRules(await visit('klondike'), '#rules')).includes('foundationReturn'));
    assert.ok((await listRules(await visit('spider'), '#rules')).includes('dealOnEmpty'));

    const page = await visit('compare');
    const games = ['spider', 'spiderette', 'spidike', 'klondike'];
    for (const [index, game] of games.slice(1).entries()) {
      const differing = Object.keys(VARIANTS[game]).filter((rule) => VARIANTS[game][rule] !== VARIANTS[games[index]][rule]);
      assert.deepEqual((await listRules(page, `#${game}`)).sort(), differing.sort());
    }

    const describeRules = (rules) => [
      rules.layout === 'spider' ? '104 in ten' : '52 in seven',
      { 'any-suit': 'Any suit', 'alternate-color': 'The other colour' }[rules.build],
      { 'same-suit': 'In one suit', 'any-suit': 'In mixed suits' }[rules.groupMove],
      { any: 'Any card', king: 'A King' }[rules.emptyColumn],
      rules.stockMode === 'row' ? `A row, ${rules.dealOnEmpty ? 'at any time' : 'with no gaps'}` : 'To a waste',
      rules.goal === 'runs' ? 'As a full run' : `One by one${rules.foundationReturn ? ', and may return' : ''}`,
    ];
    for (const [index, game] of games.entries())
      assert.deepEqual(await page.locator(`tbody td:nth-of-type(${index + 1})`).allTextContents(), describeRules(VARIANTS[game]));
  });
});

describe('the daily page', () => {
  async function visitDaily(query = '', time = '2026-06-15T12:00:00Z') {
    const profile = await site.profile();
    await profile.clock.setFixedTime(time);
    return site.visit(getPageUrl(`daily.html${query}`), profile);
  }
  const describeGame = async (page) => {
    await waitForBoards(page);
    const { variant, day, moves } = await getState(page.locator('#daily'));
    assert.equal(await page.locator('[name=variant]:checked').getAttribute('value'), variant);
    return [variant, day, ...moves].join(' ');
  };
  const dealRound = (page) => page.locator('#daily').evaluate((game) => game.move('deal'));

  test('shows a Spidike game again after a reload', async () => {
    const page = await visitDaily();
    await page.getByRole('radio', { name: 'Spidike' }).check();
    await waitForBoards(page);
    await dealRound(page);
    await page.reload();
    assert.equal(await describeGame(page), 'spidike 2026-06-15 deal');
  });

  test('keeps a game of Spider and one of Klondike, and opens the variant of a shared link', async () => {
    const page = await visitDaily();
    for (const name of ['Spider', 'Klondike']) {
      await page.getByRole('radio', { name, exact: true }).check();
      await waitForBoards(page);
      await dealRound(page);
    }
    await page.reload();
    assert.equal(await describeGame(page), 'klondike 2026-06-15 deal');
    await page.goto(getPageUrl('daily.html?spiderette=2026-06-15.spider'));
    assert.equal(await describeGame(page), 'spider 2026-06-15 deal');
  });

  test('opens a shared Spidike link in Spidike, and keeps the Spiderette game', async () => {
    const page = await visitDaily();
    await dealRound(page);
    await page.goto(getPageUrl('daily.html?spiderette=2026-06-14.spidike&spiderette-beat=50.90&spiderette-board=daily'));
    assert.equal(await describeGame(page), 'spidike 2026-06-14');
    await page.locator('[part~=notice]', { hasText: '1:30' }).waitFor();
    await page.getByRole('radio', { name: 'Spiderette' }).check();
    assert.equal(await describeGame(page), 'spiderette 2026-06-15 deal');
  });

  test('turns the day in London, links to past days, and ignores a day that is none or has not come', async () => {
    const page = await visitDaily('', '2026-06-15T23:30:00Z');
    assert.equal(await describeGame(page), 'spiderette 2026-06-16');
    await page.getByRole('link', { name: '13 Jun' }).click();
    await page.waitForURL(/day=/);
    assert.equal(await describeGame(page), 'spiderette 2026-06-13');
    for (const day of ['2026-06-17', '2026-02-30', 'soon'])
      assert.equal(await describeGame(await visitDaily(`?day=${day}`)), 'spiderette 2026-06-15');
  });

  test('opens today from the archive after another day was picked, and extends the archive at midnight', async () => {
    const profile = await site.profile();
    await profile.clock.install({ time: new Date('2026-06-15T22:50:00Z') });
    const page = await site.visit(getPageUrl('daily.html'), profile);
    await page.locator('[part~=day]', { hasText: '10' }).click();
    await dealRound(page);
    await page.getByRole('link', { name: 'Today', exact: true }).click();
    await page.waitForURL(/day=/);
    assert.equal(await describeGame(page), 'spiderette 2026-06-15');
    await page.clock.fastForward('15:00');
    assert.match(await page.getByRole('link', { name: 'Today', exact: true }).getAttribute('href'), /2026-06-16$/);
  });

  test('keeps its deal when N is pressed, and offers a backup', async () => {
    const page = await visitDaily();
    await page.locator('#daily').evaluate((game) => game.focus());
    await page.keyboard.press('n');
    assert.equal(await describeGame(page), 'spiderette 2026-06-15');
    await page.getByRole('button', { name: 'Back up or restore' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Back up' }).waitFor();
  });
});

test('a chosen theme and language hold on the next page, and every shipped language is offered', async () => {
  const page = await visit('index');
  const offered = await page.locator('#site-language [lang]').evaluateAll((options) => options.map(({ value }) => value));
  assert.deepEqual(offered.sort(), SHIPPED_LANGUAGES.toSorted());
  await page.getByLabel('Theme').selectOption('dark');
  await page.getByLabel('Game language').selectOption('de');
  await page.goto(getPageUrl('daily.html'));
  await page.locator('[part~=frame][lang=de][data-theme=dark]').getByText(de.hint, { exact: true }).waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme), 'dark');
  await page.getByLabel('Theme').selectOption('');
  await page.locator('[part~=frame][data-theme=classic]').waitFor();
});

test('the daily page plays a past day, and keeps each game while the other is on the table', async () => {
  const profile = await site.profile();
  await profile.clock.setFixedTime('2026-06-15T12:00:00Z');
  const page = await site.visit(getPageUrl('daily.html'), profile);
  const game = page.locator('#daily');
  const choose = async (name) => {
    await page.getByRole('radio', { name }).check();
    await waitForBoards(page);
    return getState(game);
  };
  assert.equal((await getState(game)).dealNumber, dailyDeal('spiderette', '2026-06-15'));
  await game.evaluate((board) => board.move('deal'));
  await page.locator('[part~=tried]', { hasText: '15' }).waitFor();

  assert.equal((await choose('Spidike')).dealNumber, dailyDeal('spidike', '2026-06-15'));
  await page.locator('[part~=open]', { hasText: '15' }).waitFor();
  await page.locator('[part~=day]', { hasText: '10' }).click();
  assert.equal((await getState(game)).dealNumber, dailyDeal('spidike', '2026-06-10'));

  assert.deepEqual((await choose('Spiderette')).moves, ['deal']);
  assert.equal(await game.evaluate((board) => board.stats.played), 0);
});
