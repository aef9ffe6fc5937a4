import { writeFileSync } from 'node:fs';

const listTests = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(listTests)] : []);

/** Writes the run's totals as a TAP summary, as Node's runner does. A file that could not run is a failure. */
export const createCountReporter = (path) => ({
  onTestRunFinished({ sessions }) {
    const tests = sessions.flatMap((session) => listTests(session.testResults)).filter((test) => !test.skipped);
    const passed = tests.filter((test) => test.passed).length;
    const erroredSessionCount = sessions.filter((session) => session.errors.length).length;
    writeFileSync(path, `# pass ${passed}\n# fail ${tests.length - passed + erroredSessionCount}\n`);
  },
});
