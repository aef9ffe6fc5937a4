import { createDiv } from './div.ts';
import { CARD, type Point, type Size } from '../geometry/layout.ts';
import { formatTranslation } from './motion.ts';
import type { CardPlacement } from '../geometry/placements.ts';
import { createCardArt } from './sprite.ts';

const DURATION_MS = 3400;
/** From the first card's start to the last one's. */
const STAGGER_MS = 620;
const KEYFRAME_COUNT = 8;

/** Animates copies of the collected cards around a circle and back. Returns the layer that contains them. */
export function createCelebration(placements: readonly CardPlacement[], { width, height }: Size): Element {
  const layer = createDiv();
  const middle = { x: (width - CARD.width) / 2, y: (height - CARD.height) / 2 };
  const radius = Math.min(middle.x, middle.y) - 24;
  const animations = placements.map((placement, index) => {
    const card = createDiv('card confetti', layer);
    card.append(createCardArt(placement));
    const createKeyframe = (point: Point, turn: number, scale: number) => ({
      translate: formatTranslation(point),
      rotate: `${turn}turn`,
      scale,
      visibility: 'visible',
    });
    const ring = Array.from({ length: KEYFRAME_COUNT + 1 }, (_, step) => {
      const turn = index / placements.length + step / KEYFRAME_COUNT / 4;
      const angle = turn * 2 * Math.PI;
      return createKeyframe({ x: middle.x + radius * Math.sin(angle), y: middle.y - radius * Math.cos(angle) }, turn, 0.8);
    });
    return card.animate([createKeyframe(placement, 0, 1), ...ring, createKeyframe(placement, 1, 1)], {
      duration: DURATION_MS,
      delay: (index / placements.length) * STAGGER_MS,
    });
  });
  const last = animations.at(-1);
  if (last) last.onfinish = () => layer.remove();
  return layer;
}
