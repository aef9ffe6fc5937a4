import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatPosition, parsePosition, rulesFor, status } from '../../src/engine/index.ts';
import { createEvaluator } from '../../src/solver/fair-evaluator.ts';
import { createFeatureEncoder, FEATURE_COUNT } from '../../src/solver/fair-features.ts';
import { NETWORK_DATA } from '../../src/solver/fair-network-data.ts';
import { NETWORK_WEIGHTS } from '../../src/solver/fair-network.ts';
import { createFairGameJob } from '../../src/solver/fair-player.ts';
import { createSearchSpace } from '../../src/solver/search-space.ts';
import { fillWithBlanks, getVisiblePosition, listUnseenCards } from '../../src/solver/visible.ts';
import { playSimpleGame, runJob } from '../support/solver.js';

const spidike = rulesFor('spidike');
const positions = [1, 2, 3, 4, 5].flatMap((dealNumber) => playSimpleGame(deal(dealNumber, spidike), spidike));

function listSortedFeatures(position) {
  const visible = getVisiblePosition(position);
  const space = createSearchSpace(fillWithBlanks(visible), spidike, () => 0);
  return createFeatureEncoder(space, listUnseenCards(visible, spidike))(space.start, false).toSorted();
}

test('the stored weights fit the size of the network', () => {
  assert.equal(NETWORK_DATA.length, NETWORK_WEIGHTS.length);
});

test('the features are in range, and depend neither on the names of the suits nor on the states encoded before', () => {
  const nextSuits = { C: 'D', D: 'H', H: 'S', S: 'C' };
  const rotateSuits = (position) =>
    parsePosition(
      formatPosition(position).replace(/(?<=[2-9ATJQK])[CDHS]/g, (suit) => nextSuits[suit]),
      spidike,
    );
  const expected = positions.map(listSortedFeatures);
  assert.ok(expected.every((features) => features.at(-1) < FEATURE_COUNT));
  assert.deepEqual(positions.toReversed().map(rotateSuits).map(listSortedFeatures).toReversed(), expected);
});

test('the network rates only whole decks without twin cards, under the foundations goal, and never for a beginner', () => {
  const usesNetwork = (position, rules, beginnerSeed) =>
    'createNetworkCost' in createEvaluator(getVisiblePosition(position), rules, beginnerSeed);
  assert.ok(positions.every((position) => usesNetwork(position, spidike)));
  assert.ok(!usesNetwork(positions[0], spidike, 0));
  assert.ok(!usesNetwork(parsePosition('(2C) 7S / 8H; stock: KD', spidike), spidike));
  for (const toggles of [{ suits: 2 }, { layout: 'spider' }, { goal: 'runs' }]) {
    const rules = rulesFor('spidike', toggles);
    assert.ok(!usesNetwork(deal(1, rules), rules), JSON.stringify(toggles));
  }
});

// This fails if the features change and the network is not trained again.
test('wins a quarter of 100 Spidike deals with a small search', () => {
  const playDeal = (dealNumber) =>
    runJob(createFairGameJob(deal(dealNumber, spidike), spidike, { capacityBits: 9, skipsReplanning: true }));
  const winCount = [...Array(100).keys()].filter((dealNumber) => status(playDeal(dealNumber), spidike) === 'won').length;
  assert.ok(winCount >= 25, `${winCount} wins`);
});
