// Finds Chrome or Chromium for tests and benchmarks, and installs one if there is none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** The headless shell builds no browser UI, so it opens a context in a third of the time. */
const HEADLESS_SHELL_NAMES = ['chromium-headless-shell', 'chrome-headless-shell'];
const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const DEFAULT_INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

const isRoot = process.getuid?.() === 0;

export const CHROME_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const findOnPath = (names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((directory) => join(directory, name)))
    .find((path) => existsSync(path));

async function downloadHeadlessShell() {
  const { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } = await import('@puppeteer/browsers');
  const cacheDir = join(homedir(), '.cache', 'spiderette-game');
  const [cached] = await getInstalledBrowsers({ cacheDir });
  if (cached) return cached.executablePath;
  const browser = 'chrome-headless-shell';
  const buildId = await resolveBuildId(browser, detectBrowserPlatform(), 'stable');
  console.log(`Downloading ${browser} ${buildId} into ${cacheDir}`);
  return (await install({ cacheDir, browser, buildId })).executablePath;
}

function installDebianPackage() {
  execSync('apt-get update && apt-get install -y chromium-headless-shell', {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return '/usr/bin/chromium-headless-shell';
}

/** Returns the path of an executable. `CHROME_PATH` overrides the search. */
export async function findChrome({ preferFullBrowser = false } = {}) {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names ${CHROME_PATH}, which does not exist.`);
  const shellPath = findOnPath(HEADLESS_SHELL_NAMES);
  const browserPath = findOnPath(BROWSER_NAMES) ?? DEFAULT_INSTALL_PATHS.find((path) => existsSync(path));
  const installedPath = CHROME_PATH || (preferFullBrowser ? (browserPath ?? shellPath) : (shellPath ?? browserPath));
  return installedPath ?? (isRoot && existsSync('/etc/debian_version') ? installDebianPackage() : downloadHeadlessShell());
}

/** `launchOptions` are Playwright's. */
export async function launchChrome({ preferFullBrowser, ...launchOptions } = {}) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath: await findChrome({ preferFullBrowser }), args: CHROME_ARGS, ...launchOptions });
}
