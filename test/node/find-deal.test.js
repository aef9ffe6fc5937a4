import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, rulesFor, status, TOGGLES } from '../../src/engine/index.ts';
import { Adviser } from '../../src/solver/adviser.ts';
import { findNearestRow, ROW_RULES } from '../../src/solver/deal-table.ts';
import { findDeal } from '../../src/solver/find-deal.ts';
import { solve } from '../../src/solver/index.ts';
import { createNumberSource, followHints, NO_TIMEOUT, useStepClock } from '../support/solver.js';

const spiderette = rulesFor('spiderette');

const findEasyDeal = async (rules, nextNumber) => (await findDeal('easy', rules, nextNumber)).dealNumber;

async function assertEasy(dealNumber, rules) {
  const { positions } = await followHints(new Adviser(rules), deal(dealNumber, rules), { fair: true });
  assert.equal(status(positions.at(-1), rules), 'won', `deal ${dealNumber}`);
}

async function assertWinnable(dealNumber, rules) {
  assert.equal((await solve(deal(dealNumber, rules), rules, NO_TIMEOUT)).verdict, 'winnable', `deal ${dealNumber}`);
}

for (const [name, rules] of Object.entries(ROW_RULES.easy)) {
  test(`fair hints win a sample of the easy deals of ${name}`, async () => {
    const nextNumber = createNumberSource(name);
    assert.equal(findNearestRow('easy', rules).isVerified, true);
    const sampleSize = rules.layout === 'spider' ? 1 : 3;
    for (let count = 0; count < sampleSize; count++) await assertEasy(await findEasyDeal(rules, nextNumber), rules);
  });
}

for (const [name, rules] of Object.entries(ROW_RULES.winnable)) {
  test(`the solver wins a sample of the winnable deals of ${name} with Kings only`, async () => {
    const nextNumber = createNumberSource(name);
    for (let count = 0; count < 10; count++)
      await assertWinnable((await findDeal('winnable', rules, nextNumber)).dealNumber, rules);
  });
}

for (const suits of TOGGLES.suits) {
  test(`finds winnable deals of spider with ${suits} suits`, async () => {
    const rules = rulesFor('spider', { suits });
    const nextNumber = createNumberSource('spider');
    for (let count = 0; count < 3; count++)
      await assertWinnable((await findDeal('winnable', rules, nextNumber)).dealNumber, rules);
  });
}

for (const toggles of [
  { suits: 2, autoCollect: false },
  { layout: 'even', goal: 'foundations' },
]) {
  test(`finds an easy deal under ${JSON.stringify(toggles)}, whatever the clock does`, async (context) => {
    const rules = rulesFor('spiderette', toggles);
    const dealNumber = await findEasyDeal(rules, createNumberSource('toggles'));
    await assertEasy(dealNumber, rules);
    useStepClock(context, 0.2);
    assert.equal(await findEasyDeal(rules, createNumberSource('toggles')), dealNumber);
  });
}

test('skips excluded deals, and searches once the table has no other', async () => {
  const rules = rulesFor('spidike');
  const { dealNumbers } = findNearestRow('easy', rules);
  const findOtherDeal = (excluded) =>
    findDeal('easy', rules, createNumberSource('excluded'), { excludedNumbers: new Set(excluded) });
  assert.deepEqual(await findOtherDeal(dealNumbers.slice(1)), { status: 'found', dealNumber: dealNumbers[0] });
  const { dealNumber } = await findOtherDeal(dealNumbers);
  assert.ok(!dealNumbers.includes(dealNumber));
  await assertEasy(dealNumber, rules);
});

test('skips deals that cannot be won', async () => {
  const candidates = [1006, 1043, 3];
  assert.deepEqual(await findDeal('winnable', spiderette, () => candidates.shift()), { status: 'found', dealNumber: 3 });
});

test('finds a winnable deal under strict rules that have no row', async () => {
  const rules = rulesFor('spiderette', { emptyColumn: 'king', autoCollect: false });
  await assertWinnable((await findDeal('winnable', rules, createNumberSource('strict'))).dealNumber, rules);
});

test('reports that it found no easy deal', async () => {
  const rules = rulesFor('spiderette', { emptyColumn: 'king' });
  assert.deepEqual(await findDeal('easy', rules, createNumberSource('strict')), { status: 'not-found' });
});

test('reports an abort', async () => {
  assert.deepEqual(await findDeal('easy', spiderette, () => 3, { signal: AbortSignal.abort() }), { status: 'aborted' });
});
