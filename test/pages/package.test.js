// The package as a host gets it. Everything happens in a copy of the work tree, outside the checkout. Needs the npm registry.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { publint } from 'publint';
import { deal, formatPosition, rulesFor } from 'spiderette-game/engine';
import { build } from 'vite';
import { startServer } from '../../scripts/serve.js';
import { usePages } from '../support/pages.js';

const site = usePages();

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const DEAL = formatPosition(deal(7, rulesFor('spidike')));
const TSC = resolve('node_modules/@typescript/native/bin/tsc');
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'spiderette-package-'));
const clone = join(temporaryDirectory, 'clone');
after(() => rmSync(temporaryDirectory, { recursive: true, force: true }));

async function runCommand(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch ({ message, stdout }) {
    assert.fail(`${message}\n${stdout}`);
  }
}

/** Copies the work tree, with its uncommitted changes, into a new repository. */
async function copyRepository() {
  const paths = (await runCommand('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split('\0');
  for (const path of paths.filter((each) => existsSync(each))) cpSync(path, join(clone, path));
  await runCommand(clone, 'git', 'init');
  await runCommand(clone, 'git', 'add', '.');
  await runCommand(
    clone,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
}

async function packTarball() {
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
  mkdirSync(join(clone, 'dist'));
  writeFileSync(join(clone, 'dist/stale.js'), '');
  await runCommand(clone, 'npm', 'pack', '--pack-destination', temporaryDirectory);
  return join(
    temporaryDirectory,
    readdirSync(temporaryDirectory).find((name) => name.endsWith('.tgz')),
  );
}

let copied;

for (const [name, getSpecifier] of Object.entries({ tarball: packTarball, git: () => `git+${pathToFileURL(clone)}` })) {
  describe(`installed from ${name}`, () => {
    const app = join(temporaryDirectory, name);
    const installed = join(app, 'node_modules/spiderette-game');
    let installOutput;

    before(async () => {
      await (copied ??= copyRepository());
      cpSync('test/pages/fixtures/consumer', app, { recursive: true });
      writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
      const frameworks = ['react', '@types/react', 'svelte', 'vue'].map((name) => `${name}@${devDependencies[name]}`);
      const options = ['--prefer-offline', '--no-audit', '--no-fund', '--foreground-scripts', '--loglevel=warn'];
      installOutput = await promisify(execFile)('npm', ['install', ...options, await getSpecifier(), ...frameworks], {
        cwd: app,
      });
    });

    if (name === 'tarball') {
      test('runs no script and prints no warning', () => {
        assert.deepEqual([installOutput.stderr, installOutput.stdout.match(/^> .*/m)], ['', null]);
      });
    }

    test('holds the build and the docs, and nothing stale', () => {
      const files = readdirSync(installed).filter((file) => file !== 'README.md');
      assert.deepEqual(files.sort(), ['LICENSE', 'custom-elements.json', 'dist', 'docs', 'package.json']);
      const built = readdirSync(join(installed, 'dist'));
      for (const file of ['spiderette-game.js', 'spiderette-game.css', 'embed.html', 'embed.css', 'embed.js'])
        assert.ok(built.includes(file), file);
      assert.ok(!built.includes('stale.js'));
    });

    test('publint reports no message', async () => {
      assert.deepEqual((await publint({ pkgDir: installed, pack: false })).messages, []);
    });

    test('every entry imports in Node, where the engine deals and the solver wins', async () => {
      assert.deepEqual(JSON.parse(await runCommand(app, process.execPath, 'server.js')), {
        element: 'function',
        dealt: DEAL,
        solved: 'won',
        script: true,
        tags: ['calendar', 'daily-number', 'game', 'keys', 'rules', 'stats'].map((name) => `spiderette-${name}`),
      });
    });

    test('plays in a Vite app', async (context) => {
      await build({ root: app, configFile: false, logLevel: 'warn' });
      const server = await startServer(join(app, 'dist'));
      context.after(server.close);
      const page = await site.visit(`${server.url}/`);
      assert.equal(await page.evaluate(() => window.game.state.position), DEAL);
      await page.click('[data-pile=stock]');
      assert.deepEqual(await page.evaluate(() => window.game.state.moves), ['deal']);
      assert.equal(await page.textContent('button.hint'), 'Tipp');
    });

    for (const [moduleResolution, module] of Object.entries({ bundler: 'esnext', nodenext: 'nodenext' })) {
      test(`a strict TypeScript consumer compiles with ${moduleResolution} resolution`, async () => {
        const compilerOptions = {
          strict: true,
          noEmit: true,
          skipLibCheck: false,
          target: 'es2022',
          jsx: 'react-jsx',
          module,
          moduleResolution,
        };
        writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts', '*.tsx'] }));
        assert.equal(await runCommand(app, process.execPath, TSC), '');
      });
    }
  });
}
