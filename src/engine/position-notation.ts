import { parseCard, WILDCARD } from './card-notation.ts';
import { ACE, getRank, type Card } from './cards.ts';
import { shuffleDeck } from './deal.ts';
import { findUnusedCards } from './deck-check.ts';
import { getDeckSize } from './deck.ts';
import { createLessonError, createLessonInputError } from './lesson-error.ts';
import { applyAutomaticMoves } from './play.ts';
import { sortFoundations, type Position } from './position.ts';
import { getColumnCount, hasWaste, LAYOUTS, type Rules } from './rules.ts';
import { normalizeText, splitTokens } from './text.ts';

type ParsedCard = Card | typeof WILDCARD;

interface ParsedColumn {
  readonly cards: readonly ParsedCard[];
  readonly hidden: number;
}

const parseFaceUp = (text: string): Card[] => splitTokens(text).map(parseCard);

const parseFaceDown = (text: string): ParsedCard[] =>
  splitTokens(text.replace(/\?(?=\?)/g, '? ')).map((token) => (token === WILDCARD ? WILDCARD : parseCard(token)));

const isDash = (text: string) => /^[ ,]*-+[ ,]*$/.test(text);

function parseColumn(text: string): ParsedColumn {
  if (isDash(text)) return { cards: [], hidden: 0 };
  const [, inParentheses = '', after = ''] = /^((?:[ ,]*\([^()]*\))*)([^()]*)$/.exec(text) ?? [];
  const faceDown = parseFaceDown(inParentheses.replace(/[()]/g, ' '));
  const cards = [...faceDown, ...parseFaceUp(after)];
  if (!cards.length) throw createLessonInputError('badColumn', text);
  return { cards, hidden: faceDown.length };
}

function parseColumns(text: string, limit: number): ParsedColumn[] {
  if (!text.trim()) throw createLessonError('noColumns');
  const columns = text.split('/');
  const blankIndex = columns.findIndex((column) => !column.trim());
  if (blankIndex >= 0) throw createLessonInputError('blankColumn', text, { column: blankIndex + 1 });
  if (columns.length > limit) throw createLessonInputError('extraColumn', columns[limit], { limit });
  return columns.map(parseColumn);
}

/** The text of the columns, and of each section after them. */
function splitSections(text: string): { tableau: string; stock?: string; waste?: string; foundation?: string } {
  // A section's name starts it even without a semicolon, as when it stands on a line of its own.
  const [tableau = '', ...rest] = ` ${text}`.split(/;|(?=\b(?:stock|waste|foundations?) ?:)/i);
  const sections: Record<string, string> = {};
  for (const section of rest.filter((each) => splitTokens(each).length)) {
    const [, label, cards = ''] = /^ ?(stock|waste|foundation)s? ?:(.*)/i.exec(section) ?? [];
    const name = label?.toLowerCase();
    if (!name || name in sections) throw createLessonInputError('badSection', section);
    sections[name] = isDash(cards) ? '' : cards;
  }
  return { ...sections, tableau };
}

/** Sorts `unused` deterministically. Cards that could be built with `explicitCards`, or collected, come last. */
function sortWildcardCandidates(unused: Card[], explicitCards: readonly Card[], rules: Rules): Card[] {
  const shuffled = shuffleDeck(0, rules);
  const getInterference = (card: Card) => {
    if (getRank(card) === ACE) return 2;
    return explicitCards.some((other) => Math.abs(getRank(other) - getRank(card)) === 1) ? 1 : 0;
  };
  // With two decks, twins would otherwise come in pairs. One deck keeps its order, which published demos depend on.
  const getCopyIndex = (card: Card, index: number) =>
    LAYOUTS[rules.layout].deckCount > 1 ? unused.slice(0, index).filter((other) => other === card).length : 0;
  return unused
    .map((card, index) => ({ card, order: getCopyIndex(card, index) * shuffled.length + shuffled.indexOf(card) }))
    .sort((a, b) => getInterference(a.card) - getInterference(b.card) || a.order - b.order)
    .map(({ card }) => card);
}

/** Parses a position leniently, then turns up and collects as `rules` require. */
export function parsePosition(text: string, rules: Rules): Position {
  const sections = splitSections(normalizeText(text));
  const columns = parseColumns(sections.tableau, getColumnCount(rules));
  const stock = parseFaceDown(sections.stock ?? '');
  const waste = parseFaceUp(sections.waste ?? '');
  if (waste.length && !hasWaste(rules)) throw createLessonError('needsWaste');
  const foundations = sortFoundations(parseFaceUp(sections.foundation ?? ''));

  const parsedCards = [...columns.flatMap((column) => column.cards), ...stock, ...waste];
  const explicitCards = parsedCards.filter((card) => card !== WILDCARD);
  const unused = findUnusedCards(explicitCards, foundations, rules);
  const candidates = parsedCards.includes(WILDCARD)
    ? sortWildcardCandidates(unused, [...explicitCards, ...foundations], rules)
    : [];
  const resolveWildcard = (card: ParsedCard): Card => {
    const resolved = card === WILDCARD ? candidates.shift() : card;
    if (!resolved) throw createLessonError('tooManyCards', { count: getDeckSize(rules) });
    return resolved;
  };
  const position = {
    columns: columns.map(({ cards, hidden }) => ({ cards: cards.map(resolveWildcard), hidden })),
    stock: stock.map(resolveWildcard),
    waste,
    foundations,
  };
  return applyAutomaticMoves(position, rules).position;
}
