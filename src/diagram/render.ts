import type { AttributeInputs } from '../attributes/definitions.ts';
import { roundCoordinate } from '../board/art/draw.ts';
import { DEMO_CARD_PIXELS } from '../board/geometry/layout.ts';
import { CARD, type Size } from '../board/geometry/layout.ts';
import { createMarkup, type Markup } from './markup.ts';
import { getPalette } from './palette.ts';
import { computeDiagramScene, type DiagramScene } from './scene.ts';
import { drawScene } from './draw-scene.ts';
import { describeScene, type LanguageOptions } from './text-alternative.ts';

export type DiagramAttributes = AttributeInputs & LanguageOptions;

const CORNER_RADIUS = 12;

const formatViewBox = ({ width, height }: Size) => `0 0 ${roundCoordinate(width)} ${roundCoordinate(height)}`;

function toPixels({ width, height }: Size): Size {
  const scale = DEMO_CARD_PIXELS / CARD.width;
  return { width: roundCoordinate(width * scale), height: roundCoordinate(height * scale) };
}

const createSvg = (
  scene: DiagramScene,
  language: LanguageOptions,
  size: Markup['attributes'],
  background: Markup['attributes'] = {},
) =>
  createMarkup('svg', { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size }, [
    createMarkup('title', {}, [describeScene(scene, language)]),
    createMarkup('rect', {
      width: '100%',
      height: '100%',
      rx: CORNER_RADIUS,
      fill: getPalette(scene.values).table,
      ...background,
    }),
    drawScene(scene),
  ]);

/** A compact SVG with an intrinsic size. */
export function renderStandaloneDiagram(attributes: DiagramAttributes): Markup {
  const scene = computeDiagramScene(attributes, false);
  return createSvg(scene, attributes, { viewBox: formatViewBox(scene.layout), ...toPixels(scene.layout) });
}

/** An SVG with the live board's layout. It fills its container's width, and centers the cards. */
export function renderPlaceholderDiagram(attributes: DiagramAttributes): { svg: Markup; pixels: Size } {
  const scene = computeDiagramScene(attributes, true);
  const pixels = toPixels(scene.layout);
  const size = { viewBox: formatViewBox(scene.layout), display: 'block', width: '100%', height: pixels.height };
  // If inline styles apply, this background is hidden and the placeholder draws one behind the whole board.
  return { svg: createSvg(scene, attributes, size, { style: 'display:none' }), pixels };
}
