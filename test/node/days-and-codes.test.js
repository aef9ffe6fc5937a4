import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { TOGGLES, VARIANTS } from 'spiderette-game/engine';
import { rulesFor } from '../../src/engine/index.ts';
import { findNextMidnight, getDayAt } from '../../src/game/days.ts';
import { formatDealCode, parseDealCode } from '../../src/game/deal-code.ts';
import { createGame } from '../../src/game/game.ts';

test('midnight follows the zone through its clock changes', () => {
  for (const [zone, now, day, midnight] of [
    [undefined, '2027-03-14T23:59Z', '2027-03-14', '2027-03-15T00:00Z'],
    ['America/New_York', '2027-03-14T05:00Z', '2027-03-14', '2027-03-15T04:00Z'],
    ['America/New_York', '2027-11-07T04:00Z', '2027-11-07', '2027-11-08T05:00Z'],
    // The clock skips from 00:00 to 01:00.
    ['America/Santiago', '2027-09-04T12:00Z', '2027-09-04', '2027-09-05T04:00Z'],
    ['Pacific/Kiritimati', '2027-01-04T10:00Z', '2027-01-05', '2027-01-05T10:00Z'],
  ]) {
    assert.deepEqual(
      [getDayAt(Date.parse(now), zone), findNextMidnight(Date.parse(now), zone)],
      [day, Date.parse(midnight)],
      zone,
    );
  }
});

test('a deal code carries any deal and rules', async () => {
  const toggles = fc.record(
    Object.fromEntries(Object.entries(TOGGLES).map(([name, values]) => [name, fc.constantFrom(...values)])),
  );
  const day = fc.constantFrom(null, '2027-01-03');
  await fc.assert(
    fc.property(fc.constantFrom(...Object.keys(VARIANTS)), toggles, fc.nat(), day, (variant, toggles, number, day) => {
      const ruleSet = { variant, rules: rulesFor(variant, toggles) };
      const code = formatDealCode(createGame(ruleSet, number, { day }));
      assert.equal(encodeURIComponent(code), code);
      for (const typed of [
        code,
        ` ${code.toUpperCase()}. `,
        `\u201c${code.replaceAll('-', '\u2013').replaceAll('.', ' ')}\u201d`,
      ]) {
        assert.deepEqual(parseDealCode(typed), { deal: day ? { day } : number, ruleSet });
      }
    }),
    { seed: 20270104 },
  );
});

test('a plain number is a deal under the rules in force, and a bad code names its fault', () => {
  for (const text of ['1234', '1.234', '#1,234', 'Deal 1234'])
    assert.deepEqual(parseDealCode(text), { deal: 1234, ruleSet: undefined });
  for (const [text, piece] of [
    ['2.freecell', 'freecell'],
    ['2.spidike.suits-3', '3'],
    ['2.spidike.jokers-2', 'jokers-2'],
    ['2027-02-30.spidike', '2027-02-30'],
    ['4294967296.spidike', '4294967296'],
  ]) {
    assert.throws(() => parseDealCode(text), { message: new RegExp(`^"${piece}"`) });
  }
});
