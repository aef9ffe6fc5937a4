import { defaultReporter } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { LAUNCHERS } from './test/support/browsers.js';
import { createCountReporter } from './test/support/count-reporter.js';
import { createTouchPlugin } from './test/support/touch-plugin.js';
import { createVitePlugin } from './test/support/vite-plugin.js';

const { TEST_BROWSER = 'chromium', TEST_COUNTS } = process.env;

export default {
  files: 'test/{unit,element}/**/*.test.js',
  hostname: '127.0.0.1',
  // Firefox and WebKit deliver input only to the foreground page. The Chromium launcher overrides this.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 1_500_000,
  testFramework: { config: { timeout: 240_000 } },
  browsers: [await LAUNCHERS[TEST_BROWSER]()],
  plugins: [createVitePlugin(), sendKeysPlugin(), sendMousePlugin(), createTouchPlugin()],
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('Lit is in dev mode'),
  reporters: [defaultReporter({ reportTestProgress: false }), ...(TEST_COUNTS ? [createCountReporter(TEST_COUNTS)] : [])],
};
