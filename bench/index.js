// npm run bench -- [--peer DIRECTORY] [--baseline FILE] [--runs N] [--variant NAME] [benchmark ...]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { VARIANTS } from '../dist/engine.js';
import { benchmarkScaling } from './scaling.js';
import { benchmarkHeap, benchmarkLongGame, benchmarkSolverTasks } from './endurance.js';
import { benchmarkEngine } from './engine.js';
import { benchmarkFeatures } from './features.js';
import { benchmarkDemos, benchmarkLoad } from './load.js';
import { preparePeer } from './peer.js';
import { benchmarkResponse } from './response.js';
import { benchmarkSideBySide } from './side-by-side.js';
import { createHarness } from './harness.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: 'string' },
    baseline: { type: 'string' },
    runs: { type: 'string', default: '5' },
    variant: { type: 'string' },
  },
});

const benchmarkSolver = () =>
  execFileSync(process.execPath, ['bench/solver.js', ...(values.baseline ? ['--baseline', values.baseline] : [])], {
    stdio: 'inherit',
  });
const BENCHMARKS = {
  load: benchmarkLoad,
  demos: benchmarkDemos,
  scaling: benchmarkScaling,
  response: benchmarkResponse,
  versus: benchmarkSideBySide,
  engine: benchmarkEngine,
  features: benchmarkFeatures,
  tasks: benchmarkSolverTasks,
  long: benchmarkLongGame,
  heap: benchmarkHeap,
  solver: benchmarkSolver,
};

const unknownName = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknownName) throw new Error(`"${unknownName}" is not one of: ${Object.keys(BENCHMARKS).join(', ')}`);

const variants = values.variant ? [values.variant] : Object.keys(VARIANTS);
const [variant] = variants;

await using harness = await createHarness();
const peer = values.peer && (await preparePeer(harness, values.peer, variant));
console.log(`Chromium ${harness.version} at 4x CPU throttling, on ${cpus().length} cores of ${cpus()[0].model}`);
for (const path of ['dist/lazy/spiderette-game.js', 'dist/spiderette-game.js'])
  console.log(`${path}: ${gzipSync(readFileSync(path)).length} bytes gzipped`);
if (!peer) console.log('No --peer directory was given, so there is no peer to compare with.');
for (const name of positionals.length ? positionals : Object.keys(BENCHMARKS))
  await BENCHMARKS[name](harness, { peer, runs: +values.runs, variant, variants });
peer?.close();
