// npm test -- [--all] [FILE ...]
// Builds, runs the tests, and prints their totals. --all adds the slow files, the module build, Firefox and WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, matchesGlob, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { findChrome } from './chrome.js';

/** Files that run only under --all, or when named. */
const SLOW_FILES = /\.slow\.test\.js$|\b(package|storybook|site|editor|docs|frameworks)\.test\.js$/;

const { values: options, positionals } = parseArgs({ allowPositionals: true, options: { all: { type: 'boolean' } } });

const isQuick = (path) => !SLOW_FILES.test(path);
const testFiles = positionals.length
  ? positionals.map((path) => relative('.', path))
  : globSync('test/{node,unit,element,pages}/**/*.test.js').filter((path) => options.all || isQuick(path));
const selectFiles = (pattern) => testFiles.filter((path) => matchesGlob(path, `test/${pattern}`)).toSorted();

using reportDirectory = mkdtempDisposableSync(join(tmpdir(), 'spiderette-tests-'));
const getReportPath = (title) => join(reportDirectory.path, `${title}.tap`);

const createBrowserSuite = (title, files, env) => ({
  title,
  files,
  args: ['node_modules/@web/test-runner/dist/bin.js'],
  env: { TEST_COUNTS: getReportPath(title), ...env },
});

const createNodeSuite = (title, files, env) => ({
  title,
  files,
  args: [
    '--test',
    `--test-concurrency=${availableParallelism()}`,
    '--test-timeout=1800000',
    ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
    ...['--test-reporter=tap', `--test-reporter-destination=${getReportPath(title)}`],
  ],
  env,
});

/** Runs Node and returns whether it succeeded. If `isBuffered`, its output is returned instead of printed. */
async function runNode(args, { env, isBuffered } = {}) {
  const child = spawn(process.execPath, args, { stdio: isBuffered ? 'pipe' : 'inherit', env: { ...process.env, ...env } });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => chunks.push(chunk));
  const [exitCode] = await once(child, 'close');
  return { succeeded: exitCode === 0, output: Buffer.concat(chunks) };
}

async function runSuite({ title, files, args, env }, isBuffered) {
  const startTime = performance.now();
  const { succeeded, output } = await runNode([...args, ...files], { env, isBuffered });
  const seconds = Math.round((performance.now() - startTime) / 1000);
  const report = existsSync(getReportPath(title)) ? readFileSync(getReportPath(title), 'utf8') : '';
  const readCount = (name) => Number(new RegExp(`^# ${name} (\\d+)$`, 'm').exec(report)?.[1] ?? 0);
  const passed = readCount('pass');
  // A runner that crashed or ran no test counts as one failure.
  return { output, passed, failed: Math.max(readCount('fail'), succeeded && passed ? 0 : 1), seconds };
}

const results = {};

/** Runs `suites` in parallel. The first prints as it runs, and the output of the others follows. */
async function runStage(...suites) {
  const runs = suites.filter(({ files }) => files.length).map((suite, index) => [suite.title, runSuite(suite, index > 0)]);
  for (const [title, run] of runs) {
    console.log(`\n== ${title}`);
    const { output, ...result } = await run;
    process.stdout.write(output);
    results[title] = result;
  }
}

const browserFiles = selectFiles('{unit,element}/**');
const createElementSuite = (browser) =>
  createBrowserSuite(`Units and elements in ${browser}`, browserFiles, { TEST_BROWSER: browser });

process.env.CHROME_PATH = await findChrome();
await import('./build.js');

await runStage(createNodeSuite('Node', selectFiles('node/**')));
await runStage(createElementSuite('chromium'));
await runStage(createNodeSuite('Pages in chromium', selectFiles('pages/**'), { TEST_BROWSER: 'chromium' }));
if (options.all) {
  const moduleEnv = { TEST_BROWSER: 'chromium', TEST_BUILD: 'module' };
  await runStage(createBrowserSuite('Elements from the module build', selectFiles('element/**').filter(isQuick), moduleEnv));
  // Each of these runs one file at a time, and mostly waits for input to be delivered.
  await runStage(createElementSuite('firefox'), createElementSuite('webkit'));
  await runStage(createNodeSuite('Host pages in firefox', selectFiles('pages/hosts-*'), { TEST_BROWSER: 'firefox' }));
}

const sumResults = (key) => Object.values(results).reduce((sum, result) => sum + result[key], 0);
console.table(results);
console.log(`${sumResults('passed')} passed, ${sumResults('failed')} failed`);
process.exitCode = sumResults('failed') || !sumResults('passed') ? 1 : 0;
