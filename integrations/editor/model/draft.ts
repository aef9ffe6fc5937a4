import {
  formatSetup,
  readAttribute,
  readSetup,
  splitItems,
  type Attributes,
  type Caption,
  type Embed,
} from '../../../src/authoring/index.ts';
import { isApplicable, type Kind } from './options.ts';

/**
 * An embed while it is being edited. It retains all input, including values that are not currently published.
 * `captions` is indexed by step from 0. Captions past the end of the line are unassigned until a move is added.
 */
export interface Draft extends Embed {
  readonly kind: Kind;
  /** The other kind's values of `PER_KIND_ATTRIBUTES`, for when the writer switches back. */
  readonly otherKindAttributes?: Attributes;
}

export const NEW_GAME: Draft = { kind: 'game', attributes: {}, captions: [], wrong: [] };
export const NEW_DEMO: Draft = { ...NEW_GAME, kind: 'demo', attributes: { position: '- / - / -' } };
/** Any one of these makes a board a demo. */
export const DEMO_ATTRIBUTES = ['position', 'moves', 'task', 'still'];
/** Both kinds accept these, but a value that suits one does not suit the other. */
const PER_KIND_ATTRIBUTES = ['highlight', 'controls', 'disable', 'numbered'];
export const NO_CAPTION: Caption = { text: '' };

export const isBlank = ({ text, highlight }: Caption): boolean => !text.trim() && !highlight?.trim();

export const listSteps = ({ attributes }: Embed): string[] => splitItems(attributes.moves, Infinity);

/** Merges `changes`, and removes those whose value is undefined. */
export function mergeAttributes(attributes: Attributes, changes: Readonly<Record<string, string | undefined>>): Attributes {
  const entries = Object.entries({ ...attributes, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

/** Sets text attributes, and removes those whose text is empty. */
export function withTexts(draft: Draft, texts: Readonly<Record<string, string>>): Draft {
  const changes = Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, text || undefined]));
  return { ...draft, attributes: mergeAttributes(draft.attributes, changes) };
}

/** The first `count` captions, padded with blank ones. */
export const padCaptions = ({ captions }: Embed, count: number): Caption[] =>
  Array.from({ length: count }, (_, step) => captions[step] ?? NO_CAPTION);

export function withCaption(draft: Draft, step: number, change: Partial<Caption>): Draft {
  const captions = padCaptions(draft, Math.max(draft.captions.length, step + 1));
  return { ...draft, captions: captions.map((caption, index) => (index === step ? { ...caption, ...change } : caption)) };
}

export function withKind(draft: Draft, kind: Kind): Draft {
  if (kind === draft.kind) return draft;
  const { own = [], shared = [] } = Object.groupBy(Object.entries(draft.attributes), ([name]) =>
    PER_KIND_ATTRIBUTES.includes(name) ? 'own' : 'shared',
  );
  const attributes = { ...Object.fromEntries(shared), ...draft.otherKindAttributes };
  return { ...draft, kind, attributes, otherKindAttributes: Object.fromEntries(own) };
}

export function toDraft(embed: Embed): Draft {
  const { attributes, captions } = embed;
  const isDemo = DEMO_ATTRIBUTES.some((name) => name in attributes);
  const lacksOpening = captions.length > 0 && captions.length <= listSteps(embed).length;
  return { ...embed, kind: isDemo ? 'demo' : 'game', captions: lacksOpening ? [NO_CAPTION, ...captions] : captions };
}

function selectPublishedAttributes({ attributes, kind }: Draft): Attributes {
  const hasEffect = (name: string) => isApplicable(name, attributes, kind) && (name !== 'autoplay' || !!attributes.moves?.trim());
  const published = Object.fromEntries(Object.entries(attributes).filter(([name]) => hasEffect(name)));
  const isDemo = [published.position, published.moves, published.task].some((text) => text?.trim());
  if (kind === 'game' || isDemo || readAttribute(published, 'still')) return published;
  // A deal alone would make the board a full game.
  const setup = readSetup(published);
  return mergeAttributes(published, { deal: undefined, ...(setup ? { position: formatSetup(setup) } : NEW_DEMO.attributes) });
}

/** Whether the board has a position of empty columns only. */
export const isEmptyDemo = ({ attributes }: Embed): boolean => /^[-/\s]+$/.test(attributes.position ?? '');

/** The published part of a draft. */
export function toEmbed(draft: Draft): Embed {
  const board: Embed = { attributes: selectPublishedAttributes(draft), captions: [], wrong: [] };
  const stepCount = listSteps(board).length;
  const captions = stepCount ? padCaptions(draft, stepCount + 1) : [];
  const hasTask = !!board.attributes.task?.trim();
  return {
    ...board,
    prompt: (hasTask || readAttribute(board.attributes, 'still')) && draft.prompt?.trim() ? draft.prompt : undefined,
    captions: captions.every(isBlank) ? [] : captions,
    success: hasTask && draft.success?.trim() ? draft.success : undefined,
    wrong: hasTask ? draft.wrong.filter(({ text }) => text.trim()) : [],
  };
}
