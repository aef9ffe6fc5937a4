import markdownIt from 'markdown-it';
import spiderette from '../dist/markdown-it.js';
import { compareWithBarePage, createSubjects, SCRIPT_TAGS } from './subjects.js';
import { getMedian, roundToTenth } from './harness.js';

const NETWORKS = {
  loopback: null,
  '4G (9 Mbit/s, 60 ms)': { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 },
};
export const DEMO =
  '<p>A rule, in a line of prose.</p><spiderette-game position="(2C) 8S 7S / 9D / (4H) KC; stock: AS 2H 3H"></spiderette-game>';

/** Whether every board in the initial viewport has rendered its cards. */
function areFirstBoardsDrawn() {
  const first = [...document.querySelectorAll('spiderette-game')].slice(0, 3);
  return (
    (first.length > 2 || document.readyState !== 'loading') &&
    first.length > 0 &&
    first.every((game) => game.shadowRoot?.querySelector('[data-card]'))
  );
}

/** Measures from the start of navigation to the end of the first frame in which `isDrawn` holds. */
async function measureLoad(harness, { url, options, isDrawn }, network) {
  const { page, client, close } = await harness.openPage(options);
  await client.send('Network.enable');
  if (network) await client.send('Network.emulateNetworkConditions', network);
  await page.addInitScript(`window.drawn = new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    const poll = () => ((${isDrawn})() ? channel.port2.postMessage(0) : requestAnimationFrame(poll));
    requestAnimationFrame(poll);
  })`);
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForTimeout(1200);
  const result = await page.evaluate(async () => {
    const ms = await window.drawn;
    const loads = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].filter(
      (load) => load.responseEnd < ms,
    );
    return { ms, requests: loads.length, bytes: loads.reduce((sum, load) => sum + load.encodedBodySize, 0) };
  });
  await close();
  return result;
}

async function compareLoadTimes(harness, title, entries, runs, network) {
  const results = Object.fromEntries(Object.keys(entries).map((name) => [name, []]));
  for (let run = 0; run < runs; run++)
    for (const name in entries) results[name].push(await measureLoad(harness, entries[name], network));
  console.log(`\n${title}, median of ${runs} interleaved runs`);
  const getSamples = (name, metric) => results[name].map((each) => each[metric]);
  const table = compareWithBarePage(Object.fromEntries(Object.keys(results).map((name) => [name, getSamples(name, 'ms')])));
  for (const name in results)
    for (const metric of ['requests', 'bytes']) table[name][metric] = getMedian(getSamples(name, metric));
  console.table(table);
}

/** A full game in Markdown. Its cards are visible as a diagram, before the deferred script has run. */
const publishMarkdownPage = (harness) => ({
  url: harness.publishPage(
    markdownIt().use(spiderette).render('```spiderette\ndeal: 90002\n```'),
    '<script defer src="/spiderette-game.js"></script>',
  ),
  isDrawn: () => !!document.querySelector('spiderette-game svg'),
});

export async function benchmarkLoad(harness, { peer, runs, variant }) {
  const games = { ...createSubjects(harness, peer, variant), 'Markdown page': publishMarkdownPage(harness) };
  for (const name in NETWORKS)
    await compareLoadTimes(harness, `Navigation to a drawn board over ${name}`, games, runs, NETWORKS[name]);
}

export async function benchmarkDemos(harness, { runs }) {
  // With a deferred script, all boards upgrade in one task.
  const scriptTags = { ...SCRIPT_TAGS, 'single file, deferred': '<script defer src="/spiderette-game.js"></script>' };
  const pages = Object.entries(scriptTags).flatMap(([name, scriptTag]) =>
    [1, 20, 200].map((count) => [
      `${count} demos, ${name}`,
      {
        url: harness.publishPage(DEMO.repeat(count), scriptTag),
        isDrawn: areFirstBoardsDrawn,
      },
    ]),
  );
  await compareLoadTimes(harness, 'Navigation to the first screen of a page of demos', Object.fromEntries(pages), runs);

  const { page, getMetrics, close } = await harness.openGame(
    `${DEMO.repeat(20)}<spiderette-game position="8S / 9D" moves="1-2" autoplay></spiderette-game>`,
  );
  await page.waitForTimeout(2000);
  const before = await getMetrics();
  await page.waitForTimeout(5000);
  console.log(
    `Script run in 5 s by 20 idle demos and one that autoplays off screen: ${roundToTenth(((await getMetrics()).ScriptDuration - before.ScriptDuration) * 1000)} ms`,
  );
  await close();
}
