import { createLongLine } from './features.js';
import { roundToTenth } from './harness.js';

/** The solver searches these for a long time. */
const UNWINNABLE_DEALS = [1006, 1043, 1127, 1141];

export async function benchmarkSolverTasks(harness) {
  const { page, close } = await harness.openGame('<spiderette-game storage="none"></spiderette-game>');
  const { longest, total } = await page.evaluate(async (deals) => {
    const result = { longest: 0, total: 0 };
    for (const deal of deals) {
      await window.game.newGame(deal);
      await new Promise((resolve) => setTimeout(resolve, 1500));
      const channel = new MessageChannel();
      const start = performance.now();
      let last = start;
      channel.port1.onmessage = () => {
        result.longest = Math.max(result.longest, performance.now() - last);
        last = performance.now();
        channel.port2.postMessage(0);
      };
      channel.port2.postMessage(0);
      await window.game.solve();
      channel.port1.close();
      result.total += performance.now() - start;
    }
    return result;
  }, UNWINNABLE_DEALS);
  console.log(`\nLongest wait for the main thread in ${roundToTenth(total)} ms of solving: ${roundToTenth(longest)} ms`);
  await close();
}

export async function benchmarkLongGame(harness) {
  const { page, close } = await harness.openGame('<spiderette-game deal="1"></spiderette-game>');
  const measureAction = (action) =>
    page.evaluate(
      `(async () => { const start = performance.now(); ${action}; await game.ready; return Math.round((performance.now() - start) * 10) / 10; })()`,
    );
  await page.evaluate((moves) => moves.forEach((move) => window.game.move(move)), createLongLine(5000));
  await page.waitForTimeout(1000);
  const durations = {
    'move and save': await measureAction("game.move('6-3')"),
    undo: await measureAction('game.undo()'),
    resume: await measureAction(
      "game.remove(); window.game = document.body.appendChild(Object.assign(document.createElement('spiderette-game'), { deal: 1 }))",
    ),
  };
  console.log(`\nA game of ${await page.evaluate(() => window.game.state.moves.length)} moves, ms until drawn`);
  console.table(durations);
  await close();
}

export async function benchmarkHeap(harness) {
  const { page, client, getMetrics, close } = await harness.openGame('');
  await client.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  async function createAndRemoveBoards(count) {
    await page.evaluate(async (boards) => {
      for (let board = 0; board < boards; board++) {
        const game = Object.assign(
          document.createElement('spiderette-game'),
          board % 2 ? { deal: board } : { position: '8S / 9D; stock: 2C' },
        );
        await document.body.appendChild(game).ready;
        if (board % 10 < 2) game.move('deal');
        game.remove();
      }
    }, count);
    await page.waitForTimeout(1500);
    for (let pass = 0; pass < 3; pass++) await client.send('HeapProfiler.collectGarbage');
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await getMetrics();
    return { 'heap KB': Math.round(JSHeapUsedSize / 1024), nodes: Nodes, listeners: JSEventListeners };
  }
  console.log('\nBoards created and removed');
  console.table({
    'after 1,000, to warm up': await createAndRemoveBoards(1000),
    'after 1,000 more': await createAndRemoveBoards(1000),
  });
  await close();
}
