// Checks the English sentences of hints against the engine. It shares no code with the solver or with src/text.
import { getRank, getSuit, isRed } from '../../src/engine/cards.ts';
import { formatMove } from '../../src/engine/move-notation.ts';
import { getRefusal, isWon, listLegalMoves } from '../../src/engine/moves.ts';
import { playMove } from '../../src/engine/play.ts';
import { formatPosition } from '../../src/engine/format-position.ts';
import { findEmptyColumns, listCardsInPlay } from '../../src/engine/position.ts';
import { hasWaste } from '../../src/engine/rules.ts';

const countFaceDown = ({ columns }) => columns.reduce((sum, { hidden }) => sum + hidden, 0);

const countUndealt = ({ stock, waste }) => stock.length + waste.length;

/** Whether a card that was unseen has come into play. A stock with a waste has no unseen card. */
export const hasRevealedCard = (before, after, rules) =>
  countFaceDown(after) < countFaceDown(before) || (!hasWaste(rules) && countUndealt(after) < countUndealt(before));

/** The same visible position, with the unseen cards in another order. */
export function shuffleHiddenCards({ columns, stock, waste, foundations }, random, rules) {
  const unseen = [...(hasWaste(rules) ? [] : stock), ...columns.flatMap(({ cards, hidden }) => cards.slice(0, hidden))];
  const drawCard = () => unseen.splice(Math.floor(random() * unseen.length), 1)[0];
  return {
    columns: columns.map(({ cards, hidden }) => ({
      hidden,
      cards: cards.map((card, index) => (index < hidden ? drawCard() : card)),
    })),
    stock: hasWaste(rules) ? stock : stock.map(drawCard),
    waste,
    foundations,
  };
}

function getMoveFacts(before, move, rules) {
  const facts = { move, before, after: playMove(before, move, rules), rules };
  if (move.type === 'deal') return facts;
  const target = before.columns[move.to]?.cards.at(-1);
  if (move.type === 'return') return { ...facts, head: move.card, target };
  if (move.from === 'waste') return { ...facts, head: before.waste.at(-1), target };
  if (move.type === 'collect') return facts;
  const { cards, hidden } = before.columns[move.from];
  const uncovered = cards.slice(hidden).at(-move.count - 1);
  return { ...facts, head: cards.at(-move.count), uncovered, target };
}

function listLineFacts(start, moves, rules) {
  const facts = [];
  for (const move of moves) facts.push(getMoveFacts(facts.at(-1)?.after ?? start, move, rules));
  return facts;
}

const isOneBelow = (card, under) => !!card && !!under && getRank(under) === getRank(card) + 1;
const isInOrder = (card, under, { build }) => isOneBelow(card, under) && (build === 'any-suit' || isRed(card) !== isRed(under));
const isInSuit = (card, under) => isOneBelow(card, under) && getSuit(card) === getSuit(under);

/** What each phrase claims of a move. */
const CLAIMS = {
  'turns up a card': ({ before, after }) => countFaceDown(after) < countFaceDown(before),
  'takes cards off the table': ({ before, after }) => listCardsInPlay(after).length < listCardsInPlay(before).length,
  'frees an Ace': ({ uncovered, rules }) => rules.goal === 'foundations' && uncovered?.[0] === 'A',
  'joins cards of one suit': ({ head, target, uncovered }) => isInSuit(head, target) && !isInSuit(head, uncovered),
  'empties a column': ({ before, after }) => findEmptyColumns(after).length > findEmptyColumns(before).length,
  'so that the stock can deal': ({ before, after, rules }) =>
    getRefusal(before, { type: 'deal' }, rules) === 'empty-column' &&
    findEmptyColumns(after).length < findEmptyColumns(before).length,
  'puts cards in order': ({ head, target, uncovered, rules }) =>
    isInOrder(head, target, rules) && !isInOrder(head, uncovered, rules),
  'brings new cards into play': ({ before, after }) => countUndealt(after) < countUndealt(before),
  'takes a card out of the waste': ({ move }) => move.from === 'waste',
  'brings a card back into play': ({ before, after }) => listCardsInPlay(after).length > listCardsInPlay(before).length,
};
/** Other cards can have these gains at any time, so only the named card counts. */
const CARD_SPECIFIC_PHRASES = ['joins cards of one suit', 'puts cards in order', 'takes a card out of the waste'];

const RANK_NAMES = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUIT_NAMES = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };

const formatCard = (card) => `the ${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1]]}`;

function formatCards({ columns, waste }, column, depth, count = 1) {
  const card = columns[column].cards.at(-depth);
  const pileCount =
    columns.filter(({ cards, hidden }) => cards.slice(hidden).includes(card)).length + Number(waste.at(-1) === card);
  return `${formatCard(card)}${count > 1 ? ` and ${count - 1} more` : ''}${pileCount > 1 ? ` in column ${column + 1}` : ''}`;
}

function formatSource({ move, before, head, rules }) {
  if (move.type === 'return') return `${formatCard(head)} from its foundation`;
  if (move.from === 'waste') return `${formatCard(head)} from the waste`;
  const count = move.count ?? (rules.goal === 'runs' ? 13 : 1);
  return formatCards(before, move.from, count, count);
}

function formatSourceAndTarget(facts) {
  const { move, before, target, rules } = facts;
  const source = formatSource(facts);
  if (move.type === 'collect') return [source, rules.goal === 'runs' ? 'the Finished runs' : 'the Foundations'];
  return [source, target ? formatCards(before, move.to, 1) : 'the empty column'];
}

/** The moves that the plan makes without its first, by column and then by card, and each move that is legal already. */
function listCounterfactuals([{ before: start, rules }, ...rest]) {
  const matchers = [
    (facts, planned) => formatMove(facts.move) === formatMove(planned.move),
    (facts, planned) => facts.move.type === planned.move.type && facts.head === planned.head && facts.target === planned.target,
  ];
  const listOptions = (position) => listLegalMoves(position, rules).map((move) => getMoveFacts(position, move, rules));
  const replayed = matchers.flatMap((isMatch) => {
    const played = [];
    for (const planned of rest) {
      const facts = listOptions(played.at(-1)?.after ?? start).find((option) => isMatch(option, planned));
      if (facts) played.push(facts);
    }
    return played;
  });
  return [...replayed, ...listOptions(start).filter(({ head, move }) => move.type !== 'deal' && head === rest.at(-1).head)];
}

function isLookAheadTrue(setup, phrase, planFacts) {
  const [first, last] = [planFacts[0], planFacts.at(-1)];
  if (first === last || !CLAIMS[phrase](last)) return false;
  const [source, target] = formatSourceAndTarget(last);
  const freesTarget = !!last.target && last.target === first.uncovered && last.move.to === first.move.from;
  const trueSetups = [`clears the way for ${source} to go onto ${target}`, freesTarget && `frees ${target} for ${source}`];
  const reachesGain = (facts) => CLAIMS[phrase](facts) && (!CARD_SPECIFIC_PHRASES.includes(phrase) || facts.head === last.head);
  return trueSetups.includes(setup) && !listCounterfactuals(planFacts).some(reachesGain);
}

/** Whether the plan only deals until it plays the card that `sentence` names, by the fewest deals that bring that card up. */
function isStockTurnTrue(sentence, planFacts) {
  const last = planFacts.at(-1);
  const turns = planFacts.slice(0, -1);
  const positionKeys = planFacts.map(({ before }) => formatPosition(before));
  if (turns.some(({ move, before, after }) => move.type !== 'deal' || countUndealt(after) < countUndealt(before))) return false;
  if (new Set(positionKeys).size < positionKeys.length || countUndealt(last.after) === countUndealt(last.before)) return false;
  const isCollectingDeal = last.move.type === 'deal';
  const card = isCollectingDeal ? last.before.stock.slice(0, last.rules.stockMode === 'draw-3' ? 3 : 1).at(-1) : last.head;
  const pile = isCollectingDeal ? 'the Foundations' : formatSourceAndTarget(last)[1];
  return sentence === `That leads to ${formatCard(card)}, which can go onto ${pile}.`;
}

/** The kind of `sentence` if it is true, and otherwise false. `followed` are the facts of the moves played from here on. */
function classifySentence(sentence, hint, planFacts, followed) {
  const [first] = planFacts;
  const nextNewCard = followed.find(({ before, after, rules }) => hasRevealedCard(before, after, rules));
  const isRowDeal = nextNewCard?.move.type === 'deal' && !hasWaste(first.rules);
  if (sentence === 'Deal from the stock.') return first.move.type === 'deal' && first.before.stock.length > 0 && sentence;
  if (sentence === 'Turn the waste back into the stock.')
    return first.move.type === 'deal' && !first.before.stock.length && sentence;
  if (sentence.startsWith('That leads to ')) return isStockTurnTrue(sentence, planFacts) && 'leads to';
  if (sentence.startsWith('Move ')) return sentence === `Move ${formatSourceAndTarget(first).join(' onto ')}.` && 'Move';
  if (sentence === 'This hint looked at the hidden cards.') return hint.peeked && sentence;
  if (sentence === 'It keeps the game winnable.') return isWon(followed.at(-1).after) && sentence;
  if (sentence === 'Tidy up before you turn up a card.') return !isRowDeal && !!nextNewCard && sentence;
  if (sentence === 'It prepares for the next round from the stock.') return isRowDeal && sentence;
  if (sentence.startsWith('It uncovers '))
    return (
      !!first.uncovered &&
      sentence === `It uncovers ${formatCards(first.before, first.move.from, first.move.count + 1)}.` &&
      'uncovers'
    );

  const phrase = Object.keys(CLAIMS).find((each) => sentence.endsWith(` ${each}.`));
  if (!phrase || (phrase === 'so that the stock can deal' && !isRowDeal)) return false;
  const setup = /^That (.*), /.exec(sentence)?.[1];
  if (setup) return isLookAheadTrue(setup, phrase, planFacts) && `later ${phrase}`;
  return planFacts.length === 1 && CLAIMS[phrase](first) && phrase;
}

/** Whether a later move takes back the first of `followed`, before any new card, and the line can do without both. */
function isUndoneForNothing([first, ...rest]) {
  const { before: start, rules } = first;
  return rest.some(({ move, head, after }, index) => {
    const isInverse =
      first.move.type === 'return'
        ? move.type === 'collect'
        : move.type === 'return'
          ? first.move.type === 'collect'
          : head && head === first.head && move.to === first.move.from;
    if (!isInverse || hasRevealedCard(start, after, rules)) return false;
    let position = start;
    for (const between of rest.slice(0, index)) {
      if (getRefusal(position, between.move, rules)) return false;
      position = playMove(position, between.move, rules);
    }
    return formatPosition(position) === formatPosition(after);
  });
}

/**
 * Checks a game in which every move followed a hint. `texts[i]` is the English text of `hints[i]`. Throws at the first false
 * sentence, broken plan or needless take-back, and otherwise returns the kind of each sentence.
 */
export function checkHintedGame(start, hints, texts, rules) {
  const gameFacts = listLineFacts(
    start,
    hints.map(({ move }) => move),
    rules,
  );
  return hints.flatMap((hint, index) => {
    const followed = gameFacts.slice(index);
    const plan = hint.plan.map(formatMove).join(' ');
    const fail = (problem) => {
      throw new Error(
        `${problem}: "${texts[index]}" (${plan}) in ${formatPosition(followed[0].before)}, ${JSON.stringify(rules)}`,
      );
    };
    const planFacts = followed.slice(0, hint.plan.length);
    if (planFacts.map(({ move }) => formatMove(move)).join(' ') !== plan) fail('The next hints left the plan');
    if (isUndoneForNothing(followed)) fail('The move was taken back for nothing');
    return texts[index]
      .split(/(?<=\.) /)
      .map((sentence) => classifySentence(sentence, hint, planFacts, followed) || fail(`"${sentence}" is false`));
  });
}
