// Main-thread cost of rendering every demo on a page with hundreds of them.
import { SCRIPT_TAGS } from './subjects.js';
import { DEMO } from './load.js';
import { roundToTenth } from './harness.js';

const DEMO_COUNTS = [500, 2000];

async function measurePage(harness, count, scriptTag) {
  const { page, client, close } = await harness.openPage();
  await client.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(harness.publishPage(DEMO.repeat(count), scriptTag), { timeout: 0 });
  await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll('spiderette-game')].map((game) => game.ready));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  const { metrics } = await client.send('Performance.getMetrics');
  const getMetric = (name) => metrics.find((metric) => metric.name === name).value;
  await close();
  return {
    'CPU s': roundToTenth(getMetric('TaskDuration')),
    'ms a demo': roundToTenth((getMetric('TaskDuration') * 1000) / count),
    'style s': roundToTenth(getMetric('RecalcStyleDuration')),
    'layout s': roundToTenth(getMetric('LayoutDuration')),
    layouts: getMetric('LayoutCount'),
  };
}

export async function benchmarkScaling(harness) {
  const results = {};
  for (const [name, scriptTag] of Object.entries(SCRIPT_TAGS)) {
    for (const count of DEMO_COUNTS) results[`${count} demos, ${name}`] = await measurePage(harness, count, scriptTag);
  }
  console.log("\nThe main thread's work for a page of demos, unthrottled, one run each");
  console.table(results);
}
