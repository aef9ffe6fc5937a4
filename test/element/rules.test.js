import { expect, fixture } from '@open-wc/testing';
import { getText, mountGame, queryShadow, queryShadowAll, waitForCondition } from '../support/board.js';
import { chooseMenuItem, clickButton, getOpenDialog, pressKeys } from '../support/input.js';

async function mountRules(attributes) {
  const container = await fixture('<div style="width: 700px; color: rgb(1, 2, 3); font-family: monospace"></div>');
  container.innerHTML = `<spiderette-rules ${attributes}></spiderette-rules>`;
  await container.firstChild.ready;
  return container.firstChild;
}

const listRules = (rules) => queryShadowAll(rules, '[part=step]').map(({ dataset }) => dataset.rule);
const getRuleText = (rules, rule) => getText(queryShadow(rules, `[data-rule=${rule}] [part=text]`));
const getDemo = (rules, rule) => queryShadow(rules, `[data-rule=${rule}] spiderette-game`);

describe('<spiderette-rules>', () => {
  it("shows a variant's steps in the page's font and color, and keeps the demos' events inside", async () => {
    const rules = await mountRules('variant="klondike" stock-mode="draw-3"');
    const { color, fontFamily } = getComputedStyle(queryShadow(rules, '[part=heading]'));
    expect([color, fontFamily]).to.deep.equal(['rgb(1, 2, 3)', 'monospace']);
    expect(getRuleText(rules, 'stockMode')).to.contain('three at a time');

    const demo = getDemo(rules, 'build');
    const heard = [];
    for (const target of [demo, rules]) target.addEventListener('spiderette-move', () => heard.push(target.localName), true);
    await clickButton(demo, 'Forward');
    await clickButton(demo, 'Forward');
    expect(getText(queryShadow(demo, '[part=caption]:not(.unseen)'))).to.match(/^Not allowed: .*7 of diamonds.* only on black/);
    expect(heard).to.deep.equal(['spiderette-game']);
  });

  it('compares two games side by side, and says so if nothing differs', async () => {
    const rules = await mountRules('compare="Baby Spiderette"');
    const [left, right] = queryShadowAll(rules, 'spiderette-game').map((demo) => demo.getBoundingClientRect());
    expect([listRules(rules), left.top, left.height]).to.deep.equal([['groupMove'], right.top, right.height]);
    await Object.assign(rules, { groupMove: 'any-suit' }).ready;
    expect(getText(rules.shadowRoot)).to.equal('Spiderette with changed rules and Baby Spiderette have the same rules here.');
  });

  it('follows its game, without resetting a demo at each move', async () => {
    const game = await mountGame('id="followed" variant="spidike" deal="2" theme="dark"');
    const rules = await mountRules('for="followed" compare="spiderette"');
    const demo = getDemo(rules, 'goal');
    game.move('deal');
    await rules.ready;
    expect([listRules(rules), demo.isConnected, demo.theme]).to.deep.equal([
      ['emptyColumn', 'dealOnEmpty', 'goal'],
      true,
      'dark',
    ]);
    game.variant = 'spider';
    await waitForCondition(() => listRules(rules).join() === 'layout');
  });

  it('names a bad attribute, and recovers', async () => {
    const rules = await mountRules('compare="freecell"');
    expect(getText(rules.shadowRoot)).to.match(/^Check the compare attribute\. "freecell" is not one of/);
    await Object.assign(rules, { compare: 'spider', suits: 3 }).ready;
    expect([getText(rules.shadowRoot), rules.matches(':state(error)')]).to.deep.equal([
      'Check the suits attribute. "3" is not one of: 4, 2, 1.',
      true,
    ]);
    await Object.assign(rules, { suits: null }).ready;
    expect([listRules(rules), rules.matches(':state(error)')]).to.deep.equal([['layout'], false]);
  });

  it("is in the Rules dialog, whose demos leave the game's cards and events alone", async () => {
    const game = await mountGame('variant="spidike" suits="2" deal="2" style="height: 340px"');
    await chooseMenuItem(game, 'Rules');
    await waitForCondition(() => getOpenDialog(game));
    const rules = queryShadow(game, 'spiderette-rules');
    await rules.ready;
    expect(getRuleText(rules, 'suits')).to.equal('Every card is a heart or a spade.');
    const demo = getDemo(rules, 'stockMode');
    // The game has the shape of a sideways phone, whose bar is beside the table.
    const positions = [game, demo].map((board) => getComputedStyle(queryShadow(board, 'spiderette-bar')).position);
    expect(positions).to.deep.equal(['absolute', 'static']);
    demo.focus();
    await pressKeys('Space');
    expect([demo.state.moves, game.state.moves, game.eventLog.filter(({ name }) => name !== 'stats').length]).to.deep.equal([
      ['deal'],
      [],
      1,
    ]);
    await pressKeys('Escape');
    await waitForCondition(() => !getOpenDialog(game));
  });
});
