import type { AttributeError } from '../attributes/game-config.ts';
import { getDeckSize } from '../engine/deck.ts';
import { listCardsInPlay, listCollectedCards } from '../engine/position.ts';
import type { RuleSet } from '../engine/rules.ts';
import type { Lesson } from '../lessons/lesson.ts';
import { getGameStatus, type Game } from './game.ts';

/** The board's game. While `viewedCount` is set, the board shows the position after that many moves, and the clock is stopped. */
export type ActiveGame =
  | { readonly phase: 'playing'; readonly game: Game; readonly lesson?: undefined; readonly viewedCount?: number }
  | { readonly phase: 'lesson'; readonly game: Game; readonly lesson: Lesson; readonly viewedCount?: number };

type ValidState = { readonly phase: 'empty' } | { readonly phase: 'dealing'; readonly ruleSet: RuleSet } | ActiveGame;

/** Every state of a board. An invalid board keeps its `suspended` state until the attribute is corrected. */
export type BoardState =
  ValidState | { readonly phase: 'invalid'; readonly error: AttributeError; readonly suspended: ValidState };

export const getActiveGame = (state: BoardState): ActiveGame | undefined => ('game' in state ? state : undefined);

const hasFullDeck = ({ start, rules }: Game): boolean =>
  listCardsInPlay(start).length + listCollectedCards(start).length === getDeckSize(rules);

/** A demo with a partial deck only illustrates a rule, and is never reported as stuck. */
export const isStuck = ({ game }: ActiveGame): boolean => getGameStatus(game) === 'stuck' && hasFullDeck(game);

/** The rules of the game that a board shows, is dealing or has suspended. */
export function getRuleSet(state: BoardState): RuleSet | undefined {
  const valid = state.phase === 'invalid' ? state.suspended : state;
  return valid.phase === 'dealing' ? valid.ruleSet : getActiveGame(valid)?.game;
}
