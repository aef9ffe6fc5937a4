import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { SKIPS } from '../../src/engine/daily-skips.ts';
import { computeDailyCandidate, DAY_MS, formatDay, FIRST_DAY } from '../../src/engine/daily.ts';
import { dailyDeal, deal, rulesFor, SpideretteError } from '../../src/engine/index.ts';
import { solve } from '../../src/solver/index.ts';

const DAYS = Array.from({ length: 4018 }, (_, index) => formatDay(Date.parse(FIRST_DAY) + index * DAY_MS));

/** For each variant: its first and last day, and the sum of all its deal numbers through 2036. */
const PUBLISHED = {
  spiderette: [{ '2026-01-01': 3950707739, '2036-12-31': 3104416795 }, 8608704502698],
  spidike: [{ '2026-01-01': 3421431580, '2036-12-31': 4209564518 }, 8637804329207],
  'will-o-the-wisp': [{ '2026-01-01': 1718651973, '2036-12-31': 3427689718 }, 8629193808963],
  'baby-spiderette': [{ '2026-01-01': 1077759138, '2036-12-31': 4241629498 }, 8699114775157],
  spider: [{ '2026-01-01': 1949720683, '2036-12-31': 905055473 }, 8728460642414],
  klondike: [{ '2026-01-01': 3743151479, '2036-12-31': 1478033592 }, 8624268358206],
};

describe('dailyDeal', () => {
  it('has a table through 2036', () => {
    expect(DAYS.at(-1)).to.equal('2036-12-31');
    for (const [span, letters] of Object.values(SKIPS)) expect(span * letters.length).to.be.at.least(DAYS.length);
  });

  for (const [variant, [pinned, sum]] of Object.entries(PUBLISHED)) {
    it(`keeps the published deals of ${variant}`, () => {
      for (const [day, number] of Object.entries(pinned)) expect(dailyDeal(variant, day)).to.equal(number);
      expect(DAYS.reduce((total, day) => total + dailyDeal(variant, day), 0)).to.equal(sum);
    });

    it(`deals winnable games of ${variant}`, async () => {
      const rules = rulesFor(variant);
      const random = alea(variant);
      const sample = Array.from({ length: 15 }, () => DAYS[Math.floor(random() * DAYS.length)]);
      for (const day of [...Object.keys(pinned), ...sample]) {
        const { verdict } = await solve(deal(dailyDeal(variant, day), rules), rules, { timeMs: 100_000 });
        expect(verdict, day).to.equal('winnable');
      }
    });
  }

  it('deals games of spider that are winnable with fewer suits too', async () => {
    for (const rules of [2, 1].map((suits) => rulesFor('spider', { suits }))) {
      for (const day of DAYS.filter((_, index) => index % 500 === 0)) {
        const { verdict } = await solve(deal(dailyDeal('spider', day), rules), rules, { timeMs: 100_000 });
        expect(verdict, `${day} with ${rules.suits} suits`).to.equal('winnable');
      }
    }
  });

  it('deals games of klondike that are winnable with draw three too', async () => {
    const rules = rulesFor('klondike', { stockMode: 'draw-3' });
    for (const day of DAYS.filter((_, index) => index % 200 === 0)) {
      const { verdict } = await solve(deal(dailyDeal('klondike', day), rules), rules, { timeMs: 100_000 });
      expect(verdict, day).to.equal('winnable');
    }
  });

  it('changes at midnight UTC', () => {
    const number = dailyDeal('spiderette', '2026-01-01');
    expect(dailyDeal('spiderette', new Date('2026-01-01T23:59:59.999Z'))).to.equal(number);
    expect(dailyDeal('spiderette', '2026-01-02T08:00+09:00')).to.equal(number);
    expect(dailyDeal('spiderette', Date.UTC(2026, 0, 2))).not.to.equal(number);
  });

  it('takes the first candidate outside the table', () => {
    for (const day of ['1969-07-20', '2025-12-31', '9999-12-31']) {
      expect(dailyDeal('spiderette', day)).to.equal(computeDailyCandidate('spiderette', day, 0));
    }
  });

  it('refuses a bad date or variant', () => {
    for (const date of ['soon', '', null, undefined, true, [], NaN, '1/3/2027', '2027-02-30', '2027-13-01', '2027-02-30T10:00Z'])
      expect(() => dailyDeal('spiderette', date), String(date)).to.throw(SpideretteError);
    expect(() => dailyDeal('freecell', '2026-01-01')).to.throw(SpideretteError);
  });
});
