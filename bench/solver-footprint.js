// Solves one deal and prints the longest job step and the growth of the process's resident memory.
// Usage: node bench/solver-footprint.js VARIANT DEAL [SECONDS]
import { deal, rulesFor } from '../src/engine/index.ts';
import { loadBackend } from '../src/solver/backend.ts';

const [variant, dealNumber, seconds = 10] = process.argv.slice(2);
const rules = rulesFor(variant);
const { createSolveJob } = await loadBackend(rules);

function getCpuTimeMs() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** Runs the job to its end or timeout, and returns its verdict and the time of each step. */
function measureSteps() {
  const job = createSolveJob(deal(dealNumber, rules), rules);
  const stepTimes = [];
  const deadline = getCpuTimeMs() + seconds * 1000;
  for (;;) {
    const startMs = getCpuTimeMs();
    const { done, value } = job.next();
    stepTimes.push(getCpuTimeMs() - startMs);
    if (done || startMs > deadline) return { verdict: value?.verdict ?? 'unknown', stepTimes };
  }
}

const initialBytes = process.memoryUsage.rss();
const { verdict, stepTimes } = measureSteps();
const addedBytes = process.resourceUsage().maxRSS * 1024 - initialBytes;
// The steps of two runs are the same, so the shorter time of each is free of a virtual machine's pauses.
const minStepTimes = measureSteps().stepTimes.map((ms, index) => Math.min(ms, stepTimes[index] ?? 0));

console.table({
  [`${variant} ${dealNumber}`]: {
    verdict,
    steps: stepTimes.length,
    'longest step ms': +minStepTimes.reduce((a, b) => Math.max(a, b)).toFixed(1),
    'added MB': Math.round(addedBytes / 2 ** 20),
  },
});
