// Host markup and scripts: invalid attributes, late listeners, and changes during event dispatch.
/* global game, log */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getEvents, waitForBoards, SCRIPT, getState, usePages } from '../support/pages.js';

const site = usePages();

async function openWithWarnings(body) {
  const profile = await site.profile();
  const warnings = [];
  profile.on('console', (message) => message.text().startsWith('spiderette-game:') && warnings.push(message.text()));
  return { page: await site.open(body, { profile }), warnings };
}

test('a switch that is neither on nor off is an error that quotes it', async () => {
  const typed = { 'auto-collect': 'flase', 'deal-on-empty': 'never', sound: 'mute' };
  const page = await site.open(
    Object.entries(typed)
      .map(([name, text]) => `<spiderette-game ${name}="${text}"></spiderette-game>`)
      .join(''),
  );
  const errors = await getEvents(page, 'error');
  assert.deepEqual(Object.fromEntries(errors.map(({ attribute, message }) => [attribute, /"(.*?)"/.exec(message)[1]])), typed);
  assert.equal(await page.locator('[part=error]').count(), 3);
});

test('storage="off" stores nothing', async () => {
  const page = await site.open('<spiderette-game deal="1" storage="off"></spiderette-game>');
  await page.evaluate(() => game.move('deal') && game.newGame(2));
  assert.deepEqual(await page.evaluate(async () => [game.stats.played, localStorage.length, await indexedDB.databases()]), [
    1,
    0,
    [],
  ]);
});

for (const [markup, typed, suggestion] of [
  ['<spiderette-game postion="8S / 9D"></spiderette-game>', 'postion', 'position'],
  ['<spiderette-game data-variant="spidike"></spiderette-game>', 'data-variant', 'variant'],
  ['<div class="spiderette-game" variant="spidike"></div>', 'variant', 'data-variant'],
  ['<div class="spiderette-game" data-varaint="spidike"></div>', 'data-varaint', 'data-variant'],
]) {
  test(`${markup} names ${suggestion}, once, in the console and an event`, async () => {
    const { page, warnings } = await openWithWarnings(markup);
    await page.evaluate(() => Object.assign(game, { theme: 'dark' }).ready);
    const message = `The attribute "${typed}" does nothing. Did you mean ${suggestion}?`;
    assert.deepEqual(await getEvents(page, 'error'), [{ name: 'error', message, attribute: typed }]);
    assert.deepEqual(
      warnings.map((text) => text.includes(message)),
      [true],
    );
  });
}

test("the British spelling works, and a page's own attributes raise no warning", async () => {
  const hostAttributes =
    'id="a" title="A" style="margin: 0" role="group" aria-label="A" data-testid="a" data-v-7ba5bd90 data-id="3" data-state="open" data-type="game" data-mode="x" x-data hx-get="/" name="a"';
  const { page, warnings } = await openWithWarnings(
    `<spiderette-game four-colour ${hostAttributes}></spiderette-game><div class="spiderette-game" data-four-colour ${hostAttributes}></div>`,
  );
  assert.deepEqual([await page.locator('.four-color').count(), warnings], [2, []]);
});

test('a misspelt command suggests the closest one', async () => {
  const { page, warnings } = await openWithWarnings(
    '<spiderette-game id="b"></spiderette-game><button commandfor="b" command="--udno">Oops</button>',
  );
  await page.getByText('Oops').click();
  assert.match((await getEvents(page, 'error'))[0].message, /"--udno".*: --undo\?/);
  assert.equal(warnings.length, 1);
});

const BOARDS = '<spiderette-game id="a" deal="1"></spiderette-game><spiderette-game id="b" suits="3"></spiderette-game>';
const LISTEN = `window.log = [];
  document.querySelector('#a').addEventListener('spiderette-start', () => log.push('start'));
  document.querySelector('#b').addEventListener('spiderette-error', () => log.push('error'));`;

for (const [description, script] of [
  ['an inline script', `<script>${LISTEN}</script>`],
  ['a script file', '<script src="/listen.js"></script>'],
  ['a deferred script', '<script defer src="/listen.js"></script>'],
  ['a module', '<script type="module" src="/listen.js"></script>'],
  ['DOMContentLoaded', `<script>addEventListener('DOMContentLoaded', () => { ${LISTEN} })</script>`],
]) {
  test(`listeners that are added after the element, in ${description}, receive the first events`, async () => {
    site.server.pages.set('/listen.js', { body: LISTEN });
    for (const head of [SCRIPT, '<script type="module" src="/spiderette-game.js"></script>']) {
      const page = await site.open(BOARDS + script, { head });
      assert.deepEqual(await page.evaluate(() => log.toSorted()), ['error', 'start']);
    }
  });
}

test('an attribute that is set in the first start listener is applied, and records no loss later', async () => {
  const page = await site.open(`<spiderette-game deal="1"></spiderette-game>
    <script>addEventListener('spiderette-start', ({ target }) => target.setAttribute('deal', 5), { once: true })</script>`);
  assert.deepEqual(
    (await getEvents(page, 'start')).map((event) => event.state.dealNumber),
    [1, 5],
  );
  await page.evaluate(() => game.move('deal') && Object.assign(game, { fourColor: true }).ready);
  assert.deepEqual([(await getState(page)).moves, await page.evaluate(() => game.stats.played)], [['deal'], 0]);
});

test('a bad value that is corrected in an error listener starts a game', async () => {
  const page = await site.open(`<spiderette-game suits="3"></spiderette-game>
    <script>addEventListener('spiderette-error', ({ target, detail }) => target.setAttribute(detail.attribute, 2))</script>`);
  assert.deepEqual([await page.locator('[part=error]').count(), await page.locator('[data-card]').count()], [0, 7]);
});

test('ready settles on boards that are added and removed at once, and they work when they come back', async () => {
  const page = await site.open('<main></main>');
  await page.evaluate(async () => {
    const main = document.querySelector('main');
    main.innerHTML = `<spiderette-game winnable></spiderette-game>${'<spiderette-game position="8S / 9D"></spiderette-game>'.repeat(6)}`;
    const boards = [...main.children];
    const early = boards.map((board) => board.ready);
    main.replaceChildren();
    await Promise.all([...early, ...boards.map((board) => board.ready)]);
    main.append(...boards);
  });
  await waitForBoards(page);
  assert.equal(await page.locator('[data-card]').count(), 7 + 6 * 2);
});

test(':state(done) holds from the move that does the task, until it is undone', async () => {
  const page = await site.open('<spiderette-game position="8S / 9D / 7H" task="1-2"></spiderette-game>');
  const observedStates = await page.evaluate(() => {
    const states = [];
    const recordState = () => states.push(game.matches(':state(done)'));
    game.addEventListener('spiderette-task', recordState);
    recordState();
    game.move('1-2');
    recordState();
    game.undo();
    recordState();
    return states;
  });
  assert.deepEqual(observedStates, [false, true, true, false]);
});

test('many demos share their observers of the page, and force no layout', async () => {
  const profile = await site.profile();
  await profile.addInitScript(() => {
    window.log = [];
    const spyOn = (owner, name, kind, isCounted = () => true) => {
      const original = Object.getOwnPropertyDescriptor(owner, name)[kind];
      Object.defineProperty(owner, name, {
        [kind](...args) {
          if (isCounted(this, ...args)) log.push(name);
          return original.apply(this, args);
        },
      });
    };
    spyOn(MutationObserver.prototype, 'observe', 'value', (_, target) => target === document);
    spyOn(EventTarget.prototype, 'addEventListener', 'value', (target) => !target || target === document || target === window);
    spyOn(Element.prototype, 'getBoundingClientRect', 'value');
    for (const name of ['clientWidth', 'clientHeight']) spyOn(Element.prototype, name, 'get');
  });
  const getSpyCalls = async (count) => {
    const page = await site.open('<spiderette-game position="8S / 9D"></spiderette-game>'.repeat(count), { profile });
    return page.evaluate(() => log.toSorted());
  };
  assert.deepEqual(await getSpyCalls(40), await getSpyCalls(2));
});
