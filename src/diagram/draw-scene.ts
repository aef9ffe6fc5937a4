// Draws a scene in layout units. It uses no ids and no styles, so that any number of diagrams can share any page.
import { drawBack, drawBackEdge } from '../board/art/back.ts';
import { DEFAULT_PEN, roundCoordinate } from '../board/art/draw.ts';
import { drawFace, PICTURE_TOP, drawTopIndex } from '../board/art/face.ts';
import { drawRecycleArrow } from '../board/art/recycle.ts';
import { drawLargeSuit } from '../board/art/suits.ts';
import { computeArrowPath } from '../board/geometry/arrow.ts';
import { CARD, NUMBERS, type Box, type Point } from '../board/geometry/layout.ts';
import { getStockBadgeNumber, type CardPlacement } from '../board/geometry/placements.ts';
import { getRank, getSuit } from '../engine/cards.ts';
import { createMarkup, type Markup } from './markup.ts';
import { CARD_COLORS, getPalette, getSuitColor } from './palette.ts';
import type { DiagramScene } from './scene.ts';

const CARD_SHAPE = { ...CARD, rx: 8 };
const CARD_EDGE = { stroke: '#000', 'stroke-opacity': 0.45 };
const BADGE = { radius: 14, fontSize: 17 };

const drawAt = ({ x, y }: Point, attributes: Markup['attributes'], children: readonly Markup[]) =>
  createMarkup('g', { transform: `translate(${roundCoordinate(x)} ${roundCoordinate(y)})`, ...attributes }, children);

/** Centered on a point by an offset, since not every renderer supports `dominant-baseline`. */
const drawNumber = (number: number, { x, y }: Point, fontSize: number, fill: string) =>
  createMarkup('text', { x: roundCoordinate(x), y: roundCoordinate(y + fontSize * 0.36), 'font-size': fontSize, fill }, [
    `${number}`,
  ]);

function drawSlots({ layout, position, values }: DiagramScene): Markup {
  const outline = createMarkup('rect', { ...CARD_SHAPE, stroke: 'currentColor', 'stroke-width': 2 });
  const emptyColumns = layout.columnOrigins.filter((_, column) => !position.columns[column]?.cards.length);
  const isEmpty = (pile: 'stock' | 'waste') => layout.piles.has(pile) && !position[pile].length;
  const stockArt = position.waste.length ? [outline, drawRecycleArrow()] : [outline];
  return createMarkup('g', { color: getPalette(values).text, opacity: 0.35 }, [
    ...[...emptyColumns, ...(isEmpty('waste') ? [layout.waste] : [])].map((point) => drawAt(point, {}, [outline])),
    ...(isEmpty('stock') ? [drawAt(layout.stock, {}, stockArt)] : []),
    ...layout.slots.map((slot) => drawAt(slot, {}, [outline, drawLargeSuit(slot.suit)])),
  ]);
}

function drawPileHighlight({ x, y, width, height }: Box, accent: string): Markup {
  const box = {
    x: roundCoordinate(x),
    y: roundCoordinate(y),
    width: roundCoordinate(width),
    height: roundCoordinate(height),
    rx: 10,
  };
  return createMarkup('rect', { ...box, fill: accent, 'fill-opacity': 0.3, stroke: accent, 'stroke-width': 2.5 });
}

/** Draws only the visible part of a card. `next` covers it if they are in the same pile. */
function drawCard(placement: CardPlacement, next: CardPlacement | undefined, { values, highlight }: DiagramScene): Markup {
  const palette = getPalette(values);
  const isCovered = next?.pile === placement.pile && placement.pile !== 'foundation';
  if (placement.face === 'back') {
    const background = createMarkup('rect', { ...CARD_SHAPE, fill: palette.back, ...CARD_EDGE });
    return drawAt(placement, { color: CARD_COLORS.backPattern }, [background, ...(isCovered ? [drawBackEdge()] : drawBack())]);
  }
  const suit = getSuit(placement.card);
  const fill = placement.count && !placement.isMovable ? CARD_COLORS.dimmed : CARD_COLORS.paper;
  const edge = highlight.cards.includes(placement.card) ? { stroke: palette.accent, 'stroke-width': 5 } : CARD_EDGE;
  const showsOnlyIndex = isCovered && next.x === placement.x && roundCoordinate(next.y - placement.y) <= PICTURE_TOP;
  const art = showsOnlyIndex ? [drawTopIndex(getRank(placement.card), suit)] : drawFace(placement.card, false);
  return drawAt(placement, { color: getSuitColor(suit, values) }, [
    createMarkup('rect', { ...CARD_SHAPE, fill, ...edge }),
    ...art,
  ]);
}

function drawStockBadge({ layout, position, placements, rules }: DiagramScene): Markup[] {
  if (!position.stock.length) return [];
  const right =
    Math.max(...placements.filter((placement) => placement.pile === 'stock').map((placement) => placement.x)) + CARD.width;
  const center = { x: right - 10, y: layout.stock.y + 10 };
  return [
    createMarkup('circle', {
      cx: roundCoordinate(center.x),
      cy: roundCoordinate(center.y),
      r: BADGE.radius,
      fill: CARD_COLORS.paper,
      ...CARD_EDGE,
    }),
    drawNumber(getStockBadgeNumber(position, rules), center, BADGE.fontSize, CARD_COLORS.black),
  ];
}

export function drawScene(scene: DiagramScene): Markup {
  const { layout, placements, highlight, arrows, values } = scene;
  const { accent, text } = getPalette(values);
  const visible = placements.filter((placement) => !placement.isFullyCovered);
  const font = { 'font-family': 'system-ui,sans-serif', 'font-weight': 600, 'text-anchor': 'middle' };
  return createMarkup('g', { ...DEFAULT_PEN, ...font }, [
    ...[...layout.piles].filter(([pile]) => highlight.piles.includes(pile)).map(([, box]) => drawPileHighlight(box, accent)),
    drawSlots(scene),
    ...layout.numbers.map((point, column) => drawNumber(column + 1, point, NUMBERS.fontSize, text)),
    ...visible.map((placement, index) => drawCard(placement, visible[index + 1], scene)),
    ...drawStockBadge(scene),
    ...arrows.map((move) =>
      createMarkup('path', {
        d: computeArrowPath(move, placements, layout),
        fill: accent,
        stroke: CARD_COLORS.black,
        'stroke-width': 1.6,
      }),
    ),
  ]);
}
