// The content that shows until the script runs, sized like the live board by inline styles.
// If a Content Security Policy blocks them, the diagram keeps a fixed height and the answers stay `hidden`.
import { readConfig } from '../attributes/config.ts';
import type { Config } from '../attributes/game-config.ts';
import { BAR_CONTROLS, getDefaultControls, listIconControls, MENU_CONTROLS, type Control } from '../attributes/controls.ts';
import { createMarkup, type Markup } from '../diagram/markup.ts';
import { getPalette } from '../diagram/palette.ts';
import { renderPlaceholderDiagram } from '../diagram/render.ts';
import { createDiagramTranslator } from '../diagram/text-alternative.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { getFirstCaptionedStep } from '../lessons/line.ts';
import { describeStepRefusal } from '../text/describe-step.ts';
import { describeTask } from '../text/describe-task.ts';
import { toProperties, type Embed } from './embed.ts';
import { MEASURES } from './measures.ts';

export interface ProseRenderer {
  readonly parse: (text: string) => (Markup | string)[];
  /** Keeps an element's text from showing before the script runs. */
  readonly conceal: (element: Markup) => Markup;
}

export interface Placeholder {
  /** The diagram, the background and the spacers. */
  readonly elements: readonly Markup[];
  /** The index of the caption that shows at the opening step, or -1. */
  readonly openingCaptionIndex: number;
  /** Inline styles for the board and its prose. All prose shares one grid cell under the diagram, as on the live board. */
  readonly styles: {
    readonly board: string;
    readonly prompt: string;
    readonly captions: string;
    readonly getCaptionStyle: (index: number) => string;
    readonly success: string;
    readonly wrong: string;
  };
}

const { answerInset, promptLabelHeight, demoPadding, rowHeight, barPadding, captionPaddingBlock, captionPaddingInline } =
  MEASURES;
const PROMPT_INSETS = { top: promptLabelHeight };
const RETRY_INSET = MEASURES.retryButtonWidth + MEASURES.retryButtonGap;
const GAME_HEIGHT = `min(max(${MEASURES.gameMinHeight}px,100cqw/(${MEASURES.gameAspectRatio})),100svh,${MEASURES.gameMaxHeight})`;

/** A length that is 0 on a wide board. A style attribute cannot hold a container query, so this is a steep clamp. */
const formatNarrowLength = (pixels: number) => `clamp(0px,(${MEASURES.narrowWidth}px - 100%)*999,${pixels}px)`;
const formatWideLength = (pixels: number) => `(${pixels}px - ${formatNarrowLength(pixels)})`;

/** Counts the live bar's buttons. More than two menu items collapse into one icon button. */
function countButtons({ values, lesson }: Config): { iconCount: number; labeledCount: number } {
  const controls = (values.controls ?? getDefaultControls(lesson)).filter((name) => !values.disable?.includes(name));
  const countShown = (names: readonly Control[]) => names.filter((name) => controls.includes(name)).length;
  const hasMenu = countShown(MENU_CONTROLS) > 2;
  const iconNames = listIconControls((name) => controls.includes(name));
  return {
    iconCount: countShown(iconNames) + Number(hasMenu),
    labeledCount:
      countShown([...BAR_CONTROLS, 'reset']) +
      (iconNames.length ? 0 : countShown(['answer'])) +
      (hasMenu ? 0 : countShown(MENU_CONTROLS)),
  };
}

/** The CSS lengths that the controls occupy beside the prose and below it. */
function measureControls(config: Config, { line, task }: Lesson): { beside: string; below: string } {
  const { iconCount, labeledCount } = countButtons(config);
  const count = iconCount + labeledCount;
  if (count >= MEASURES.ownRowButtonCount || labeledCount >= MEASURES.ownRowLabeledCount)
    return { beside: '0px', below: `${rowHeight}px` };
  const width = iconCount * MEASURES.iconButtonWidth + labeledCount * MEASURES.labeledButtonWidth + 2 * barPadding;
  const height = count ? rowHeight : 2 * barPadding;
  const narrowHeight = line.length || task || count > 1 ? height : MEASURES.noticeHeight - rowHeight;
  return { beside: formatWideLength(width), below: formatNarrowLength(narrowHeight) };
}

function createTextStyle({ values }: Config, isVisible: boolean, padding: string): string {
  return [
    'all:initial;display:block!important;grid-area:2/1;align-self:center;overflow-wrap:anywhere',
    `font:${MEASURES.captionFontSize}px/${MEASURES.captionLineHeight} var(--spiderette-font,system-ui,sans-serif)`,
    'font-variant-numeric:tabular-nums',
    `padding:${padding}`,
    isVisible ? `color-scheme:inherit;color:var(--spiderette-text,${getPalette(values).text})` : 'visibility:hidden',
  ].join(';');
}

function createProseStyle(config: Config, isVisible: boolean, { top = 0, left = 0, right: rightInset = 0 } = {}): string {
  const { lesson, values } = config;
  if (!lesson || values.still) return 'display:none';
  const { beside, below } = measureControls(config, lesson);
  const right = `calc(${captionPaddingInline + rightInset}px + ${beside})`;
  const padding = `${captionPaddingBlock + top}px ${right} calc(${captionPaddingBlock}px + ${below}) ${captionPaddingInline + left}px`;
  return createTextStyle(config, isVisible, padding);
}

function createPromptStyle(config: Config, isVisible: boolean): string {
  const { lesson, values } = config;
  if (!values.still) return lesson?.task ? createProseStyle(config, isVisible, PROMPT_INSETS) : 'display:none';
  const padding = `${captionPaddingBlock}px ${captionPaddingInline}px ${captionPaddingBlock + demoPadding}px`;
  return `${createTextStyle(config, true, padding)};text-align:center`;
}

/** Reserves the minimum height under the cards. It is an SVG, whose `height` attribute applies without a style. */
function createFooterSpacer(config: Config): Markup {
  const { lesson, values } = config;
  const height = values.still ? demoPadding : rowHeight;
  const below = lesson && !values.still ? measureControls(config, lesson).below : '0px';
  const style = `grid-area:2/1;height:${height}px;margin:0 0 ${below}`;
  return createMarkup('svg', { 'aria-hidden': 'true', display: 'block', width: 0, height: demoPadding + height, style }, []);
}

export function createPlaceholder(embed: Embed, { parse, conceal }: ProseRenderer): Placeholder {
  const properties = toProperties(embed);
  const config = readConfig(properties);
  const { lesson, values, ruleSet } = config;
  const getCaptionIndex = (step: number) => (lesson ? step - getFirstCaptionedStep(lesson, embed.captions.length) : -1);
  const openingCaptionIndex = getCaptionIndex(lesson?.openingStep ?? 0);
  const highlight = embed.captions[openingCaptionIndex]?.highlight ?? properties.highlight;
  const { svg, pixels } = renderPlaceholderDiagram({ ...properties, highlight });

  const fill = `background:var(--spiderette-table,${getPalette(values).table});border-radius:var(--spiderette-radius,12px)`;
  const backgroundStyle = `all:initial;color-scheme:inherit;grid-area:1/1/3;order:-1;print-color-adjust:exact;${fill}`;
  const background = createMarkup('div', { style: backgroundStyle }, []);
  const styleDiagram = (style: string): Markup => ({ ...svg, attributes: { ...svg.attributes, style } });
  const size = `width:100%;height:auto;max-width:${pixels.width}px`;
  const demoDiagram = styleDiagram(`grid-area:1/1;${size};margin:${demoPadding}px auto 0`);
  const gameDiagram = createMarkup(
    'div',
    { style: 'all:initial;color-scheme:inherit;grid-area:1/1;container-type:inline-size' },
    [
      createMarkup('div', { style: `margin:0;padding:${rowHeight}px 0 0;box-sizing:border-box;height:${GAME_HEIGHT}` }, [
        styleDiagram(`${size};max-height:100%;margin:auto`),
      ]),
    ],
  );

  const t = createDiagramTranslator(properties);
  const createSpacer = (children: (Markup | string)[], insets = {}) =>
    conceal(createMarkup('div', { hidden: '', style: createProseStyle(config, false, insets) }, children));
  const createRow = (children: (Markup | string)[]) => createMarkup('span', { style: 'all:unset;display:block' }, children);

  // The live board words a task that has no prompt, and shows a writer's prompt above the opening caption.
  const openingCaption = embed.captions[openingCaptionIndex]?.text;
  const promptSpacers = [];
  if (lesson?.task && !embed.prompt)
    promptSpacers.push(createSpacer([describeTask(t, lesson.task, ruleSet.rules)], PROMPT_INSETS));
  if (lesson?.task && embed.prompt && openingCaption)
    promptSpacers.push(createSpacer([createRow(parse(embed.prompt)), createRow(parse(openingCaption))], PROMPT_INSETS));

  // The live board appends the reason to the caption of a refused step.
  const refusalSpacers = (lesson?.line ?? []).flatMap((_, index) => {
    const reason = lesson && describeStepRefusal(lesson, index + 1, ruleSet.rules)?.(t);
    if (!reason) return [];
    const caption = parse(embed.captions[getCaptionIndex(index + 1)]?.text ?? '');
    const refusal = createMarkup('span', { style: 'all:unset;display:block;font-weight:600' }, [reason]);
    return createSpacer([...caption, refusal]);
  });

  return {
    elements: lesson
      ? [demoDiagram, background, ...promptSpacers, ...refusalSpacers, createFooterSpacer(config)]
      : [gameDiagram, background],
    openingCaptionIndex,
    styles: {
      // The last two undo a page's rule that gives every undefined board a full game's height.
      board: `display:grid;grid-template-columns:minmax(0,1fr)${lesson ? ';aspect-ratio:auto;min-height:0' : ''}`,
      prompt: createPromptStyle(config, !openingCaption),
      captions: 'display:contents',
      getCaptionStyle: (index) => createProseStyle(config, index === openingCaptionIndex),
      success: createProseStyle(config, false, { left: answerInset }),
      wrong: createProseStyle(config, false, { left: answerInset, right: RETRY_INSET }),
    },
  };
}
