// The pages that the comparative benchmarks measure.
import alea from 'seedrandom/lib/alea.js';
import { publishBarePage } from './bare-page.js';
import { getMedian, getPercentile, roundToTenth } from './harness.js';

const BARE_PAGE = 'bare page';
const RESAMPLE_COUNT = 2000;

export const SCRIPT_TAGS = {
  'split build': '<script type="module" src="/lazy/spiderette-game.js"></script>',
  'single file': '<script src="/spiderette-game.js"></script>',
};

export function createSubjects(harness, peer, variant, attributes = '') {
  const builds = Object.entries(SCRIPT_TAGS).map(([name, scriptTag]) => [
    name,
    {
      url: harness.publishPage(`<spiderette-game variant="${variant}" ${attributes}></spiderette-game>`, scriptTag),
      isDrawn: () => !!document.querySelector('spiderette-game')?.shadowRoot?.querySelector('[data-card]'),
      buttons: { deal: '[data-pile=stock]', undo: 'button.undo' },
      topCards: '.liftable',
      getRank: (card) => card.dataset.card[0],
      getMoveCount: () => document.querySelector('spiderette-game').state.moves.length,
    },
  ]);
  return { ...Object.fromEntries(builds), ...(peer && { peer }), [BARE_PAGE]: publishBarePage(harness) };
}

/** The overhead of `name` over the bare page, as a share of the peer's. `getTime` maps a subject to its time. */
const computeShare = (name, getTime) => {
  const bareTime = getTime(BARE_PAGE);
  return (getTime(name) - bareTime) / (getTime('peer') - bareTime);
};

/** The 90% bootstrap confidence interval of the share of `name`. */
function formatShareInterval(name, samplesBySubject) {
  const random = alea(name);
  const resampleMedian = (subject) => {
    const samples = samplesBySubject[subject];
    return getMedian(samples.map(() => samples[Math.floor(random() * samples.length)]));
  };
  const shares = Array.from({ length: RESAMPLE_COUNT }, () => computeShare(name, resampleMedian));
  return [0.05, 0.95].map((fraction) => getPercentile(shares, fraction).toFixed(2)).join(' to ');
}

/** Returns a row per subject: its median time, and with a peer, its overhead over the bare page as a share of the peer's. */
export function compareWithBarePage(samplesBySubject) {
  const getTime = (name) => getMedian(samplesBySubject[name]);
  const isCompared = (name) => samplesBySubject.peer && name !== 'peer' && name !== BARE_PAGE;
  const createRow = (name) => ({
    samples: samplesBySubject[name].length,
    ms: roundToTenth(getTime(name)),
    ...(isCompared(name) && {
      "of the peer's": +computeShare(name, getTime).toFixed(2),
      '90% interval': formatShareInterval(name, samplesBySubject),
    }),
  });
  return Object.fromEntries(Object.keys(samplesBySubject).map((name) => [name, createRow(name)]));
}
