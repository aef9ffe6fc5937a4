// Measures the solver beside a baseline, deal by deal.
// Usage: node bench/solver.js [--baseline PATH] [--deals N] [--cpu-clock] [--variant NAME]... [--toggles JSON]
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { installCpuClock } from './cpu-clock.js';
import { VARIANTS, deal, rulesFor } from '../src/engine/index.ts';
import { hasWaste } from '../src/engine/rules.ts';
import { solve } from '../src/solver/index.ts';

const FIRST_DEAL = 50_001;
const WARM_UP_DEALS = 20;
const TIMEOUT_MS = 2000;
const BASELINE_MAX_NODES = 3e6;

const { values } = parseArgs({
  options: {
    baseline: { type: 'string', default: fileURLToPath(new URL('../../shared/baseline-solver.mjs', import.meta.url)) },
    'cpu-clock': { type: 'boolean' },
    deals: { type: 'string', default: '500' },
    toggles: { type: 'string', default: '{}' },
    variant: { type: 'string', multiple: true },
  },
});
if (values['cpu-clock']) installCpuClock();
const count = Number(values.deals);
if (!Number.isInteger(count) || count < 1) throw new Error(`--deals takes a whole number above zero, not ${values.deals}`);

const baseline = existsSync(values.baseline) ? await import(pathToFileURL(values.baseline)) : undefined;
if (!baseline) console.log(`There is no baseline at ${values.baseline}, so the solver is measured alone.`);

async function measureTime(run) {
  const started = performance.now();
  const result = await run();
  return { ...result, ms: performance.now() - started };
}

/** The baseline has a limit on positions, not time. This one follows its speed, so that it always gets the full time. */
let nodeLimit = 1e6;

async function runBaseline(position, rules) {
  for (;;) {
    const exhausted = nodeLimit === BASELINE_MAX_NODES;
    const result = await measureTime(() => baseline.solve(position, rules, nodeLimit));
    if (result.verdict !== 'unknown') return result;
    nodeLimit = Math.min(BASELINE_MAX_NODES, (nodeLimit * TIMEOUT_MS * 1.2) / result.ms);
    if (result.ms >= TIMEOUT_MS || exhausted) return result;
  }
}

const runSolver = (position, rules) => measureTime(() => solve(position, rules, { timeMs: TIMEOUT_MS }));

const getMedian = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const formatShare = (part) => `${part} (${((100 * part) / count).toFixed(1)}%)`;
const getTimelyVerdict = ({ verdict, ms }) => (ms <= TIMEOUT_MS ? verdict : 'unknown');

async function measureVariant(variant, rules) {
  // The baseline plays only a stock that deals rows.
  const solvers = { solver: runSolver, ...(baseline && !hasWaste(rules) && { baseline: runBaseline }) };
  for (let number = 1; number <= WARM_UP_DEALS; number++) {
    await solve(deal(number, rules), rules, { timeMs: 100 });
    if (solvers.baseline) baseline.solve(deal(number, rules), rules, 50_000);
  }
  const deals = [];
  for (let number = FIRST_DEAL; number < FIRST_DEAL + count; number++) {
    const position = deal(number, rules);
    const results = {};
    for (const [name, run] of Object.entries(solvers)) results[name] = await run(position, rules);
    const verdicts = Object.values(results).map(({ verdict }) => verdict);
    if (verdicts.includes('winnable') && verdicts.includes('unwinnable'))
      throw new Error(`Verdicts differ on ${variant} ${number}`);
    deals.push(results);
  }

  const wonByAll = deals.filter((results) => Object.values(results).every(({ moves }) => moves));
  const rows = Object.keys(solvers).map((name) => {
    const results = deals.map((each) => each[name]);
    const countVerdicts = (verdict) => formatShare(results.filter((result) => getTimelyVerdict(result) === verdict).length);
    const row = {
      'median ms': +getMedian(results.map(({ verdict, ms }) => (verdict === 'unknown' ? Infinity : ms))).toFixed(2),
      winnable: countVerdicts('winnable'),
      unwinnable: countVerdicts('unwinnable'),
      undecided: countVerdicts('unknown'),
      'median line': getMedian(wonByAll.map((each) => each[name].moves.length)),
    };
    return [name, row];
  });
  console.log(`\n${variant}`);
  console.table(Object.fromEntries(rows));
}

console.log(
  `Deals ${FIRST_DEAL} to ${FIRST_DEAL + count - 1}, ${TIMEOUT_MS} ms each. Node ${process.versions.node}, ${cpus()[0]?.model}.`,
);
for (const variant of values.variant ?? Object.keys(VARIANTS))
  await measureVariant(variant, rulesFor(variant, JSON.parse(values.toggles)));
