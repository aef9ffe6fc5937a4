import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkHintsInSeededDeals } from '../support/solver.js';

// Hinted games almost never free an Ace or prepare to fill a gap. hints.test.js checks those sentences on small positions.
test('no hint is false in 1,000 deals under mixed toggles', async () => {
  const gains = [
    'turns up a card',
    'takes cards off the table',
    'joins cards of one suit',
    'empties a column',
    'puts cards in order',
  ];
  const expected = [
    ...gains.flatMap((gain) => [gain, `later ${gain}`]),
    'so that the stock can deal',
    'Move',
    'uncovers',
    'brings new cards into play',
    'Deal from the stock.',
    'It keeps the game winnable.',
    'It prepares for the next round from the stock.',
    'This hint looked at the hidden cards.',
    'Tidy up before you turn up a card.',
  ];
  const unusedKinds = new Set(expected).difference(await checkHintsInSeededDeals('all hints', 1000));
  assert.deepEqual([...unusedKinds], []);
});
