// Measures what moves on a page when a delayed script runs.
import { waitForBoards } from './pages.js';

export const STYLESHEET = '<link rel="stylesheet" href="/spiderette-game.css">';
export const VIEWPORTS = [
  { width: 320, height: 640 },
  { width: 390, height: 844 },
  { width: 1200, height: 900 },
];

export const waitForPaint = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Opens a page without the script. Each of `boards` is in a `section`, followed by a paragraph. */
export async function openWithoutScript(site, boards, { head = STYLESHEET, viewport } = {}) {
  const body = boards.map((html) => `<section style="display:flow-root">${html}</section><p>Prose.</p>`).join('');
  const page = await (await site.profile(viewport && { viewport })).newPage();
  await page.goto(site.publish(body, { head: `<meta charset="utf-8">${head}` }));
  await waitForPaint(page);
  return page;
}

/**
 * Runs the script, and returns the cumulative layout shift. `resized` lists each section whose height changed by a pixel in
 * any frame, since the browser reports only shifts inside the viewport.
 */
export async function measureShift(page, script = { url: '/spiderette-game.js' }) {
  await page.evaluate(() => {
    const result = (window.shift = { score: 0, resized: [] });
    const sections = [...document.querySelectorAll('section')];
    const heights = sections.map((section) => section.getBoundingClientRect().height);
    const resizeObserver = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) {
        const index = sections.indexOf(target);
        if (Math.abs(contentRect.height - heights[index]) >= 1)
          result.resized.push(`section ${index}: ${heights[index]} to ${contentRect.height}`);
      }
    });
    sections.forEach((section) => resizeObserver.observe(section));
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (result.score += value))).observe({
      type: 'layout-shift',
    });
  });
  await page.addScriptTag(script);
  await waitForBoards(page);
  await waitForPaint(page);
  return page.evaluate(() => window.shift);
}

export const NO_SHIFT = { score: 0, resized: [] };
