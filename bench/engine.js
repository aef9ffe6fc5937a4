// The public engine in Node, in each variant, on a winning line and on one ten times as long.
import { deal, legalMoves, parseLine, play } from '../dist/engine.js';
import { getMedian } from './harness.js';
import { findPaddedWin } from './long-lines.js';

const SAMPLE_COUNT = 41;

/** The median duration of `operation`, in microseconds for each of its `callCount` calls. */
function measureCalls(operation, callCount = 1) {
  const times = Array.from({ length: SAMPLE_COUNT }, () => {
    const start = performance.now();
    operation();
    return performance.now() - start;
  });
  return Math.round((getMedian(times) * 1000) / callCount);
}

export async function benchmarkEngine(_, { variants }) {
  const table = {};
  for (const variant of variants) {
    const { dealNumber, rules, opening, padding, ending } = await findPaddedWin(variant);
    const start = deal(dealNumber, rules);
    const [line, longLine] = [[], padding].map((middle) => [...opening, ...middle, ...ending].join(' '));
    const moves = parseLine(line, start, rules);
    const positions = [start];
    for (const move of moves) positions.push(play(positions.at(-1), move, rules));
    table[variant] = {
      moves: moves.length,
      deal: measureCalls(() => deal(dealNumber, rules)),
      legalMoves: measureCalls(() => positions.forEach((position) => legalMoves(position, rules)), positions.length),
      play: measureCalls(() => moves.forEach((move, index) => play(positions[index], move, rules)), moves.length),
      parseLine: measureCalls(() => parseLine(line, start, rules)),
      'parseLine, ten times': measureCalls(() => parseLine(longLine, start, rules)),
    };
  }
  console.log('\nThe engine in Node, not throttled: median microseconds for a call');
  console.table(table);
}
