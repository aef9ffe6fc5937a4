import { expect } from '@open-wc/testing';
import { readConfig } from '../../src/attributes/config.ts';
import { AttributeError } from '../../src/attributes/game-config.ts';
import { dailyDeal, formatPosition } from '../../src/engine/index.ts';

function getAttributeError(inputs) {
  try {
    readConfig(inputs);
  } catch (error) {
    expect(error).to.be.instanceOf(AttributeError);
    return `${error.attribute}: ${error.reason.code}`;
  }
}

describe('readConfig', () => {
  it('parses a boolean attribute', () => {
    for (const on of ['', ' ', true, 'TRUE', 'on', 'yes', '1', 'deal-on-empty', 'dealOnEmpty', '\u201ctrue\u201d'])
      expect(readConfig({ dealOnEmpty: on }).ruleSet.rules.dealOnEmpty, on).to.equal(true);
    for (const off of [false, 'False', 'off', 'no', '0'])
      expect(readConfig({ autoCollect: off }).ruleSet.rules.autoCollect, off).to.equal(false);
  });

  it('takes blank text as no value', () => {
    const config = readConfig({ variant: ' ', deal: '', position: '\u00a0', task: '', sound: null });
    expect(config.values).to.deep.equal({});
    expect(config.lesson).to.equal(undefined);
  });

  it("reads a date as that day's deal", () => {
    for (const deal of ['2027-01-03', '2027/1/3', '2027\u201301\u201303'])
      expect(readConfig({ deal }).values.deal).to.deep.equal({ day: '2027-01-03' });
    expect(readConfig({ deal: '2027-01-03', task: 'win' }).lesson.dealNumber).to.equal(dailyDeal('spiderette', '2027-01-03'));
  });

  it('makes a lesson of a position, a line, a task or a still picture', () => {
    expect(readConfig({ deal: 12, highlight: '1-2 stock' }).lesson).to.equal(undefined);
    for (const inputs of [{ position: '8S' }, { deal: 12, moves: ['4-3'] }, { deal: 12, task: 'win' }, { still: true }])
      expect(readConfig(inputs).lesson.start.columns).not.to.have.length(0);
  });

  it('keeps a refused step, with the position unchanged', () => {
    const { line, openingStep } = readConfig({ position: '8S / 9D / KC', moves: '!1-3 1-2', step: 1 }).lesson;
    expect(line.map((step) => [step.refusal, formatPosition(step.position)])).to.deep.equal([
      ['wrong-rank', '8S / 9D / KC'],
      [undefined, '- / 9D 8S / KC'],
    ]);
    expect(openingStep).to.equal(1);
  });

  for (const [inputs, expected] of [
    [{ autoCollect: 'flase' }, 'auto-collect: badChoice'],
    [{ dealOnEmpty: 'never' }, 'deal-on-empty: badChoice'],
    [{ sound: 'mute' }, 'sound: badChoice'],
    [{ suits: '-1' }, 'suits: badChoice'],
    [{ deal: '2027-02-30' }, 'deal: noSuchDay'],
    [{ deal: 'soon' }, 'deal: badDealChoice'],
    [{ task: 'win' }, 'task: needsStart'],
    [{ still: '', deal: 'daily' }, 'still: needsStart'],
    [{ position: '8S / 9D', moves: '1-2', step: '2' }, 'step: badOpeningStep'],
    [{ position: '8S / 9D', task: '1-3' }, 'task: badTask'],
    [{ position: '8S / 9D', task: '1-2 or' }, 'task: badOr'],
    [{ position: '8S / 9D', task: '1-2 or or win' }, 'task: badOr'],
    [{ position: '8S / 9D', task: 'win in 0' }, 'task: badLimit'],
    [{ position: '8S / 9D', highlight: '3' }, 'highlight: badHighlight'],
    [{ position: '8S / 9D', highlight: '1-3' }, 'highlight: badHighlight'],
  ]) {
    it(`reports ${expected} in ${JSON.stringify(inputs)}`, () => expect(getAttributeError(inputs)).to.equal(expected));
  }
});
