import { expect } from 'storybook/test';
import type { Variant } from '../../src/engine/index.ts';
import type { GameState, SpideretteGame } from '../../src/index.ts';
import games from '../../test/cases/games.json';

interface Canvas {
  canvasElement: HTMLElement;
}

/** Returns the moves that win a variant's deal 2. */
export function getWinningLine(variant: Variant): string[] {
  const won = games.find((game) => game.variant === variant && game.deal === 2 && game.status === 'won');
  if (!won) throw new Error(`No recorded game wins deal 2 of ${variant}.`);
  return won.moves.split(' ');
}

export async function findGame({ canvasElement }: Canvas): Promise<SpideretteGame> {
  const game = canvasElement.querySelector('spiderette-game');
  if (!game) throw new Error('The story has no board.');
  await game.ready;
  return game;
}

/** Returns a play function that makes `moves` and checks the resulting state against `outcome`. */
export const createPlayFunction = (moves: string[], outcome?: Partial<GameState>) => async (context: Canvas) => {
  const game = await findGame(context);
  for (const move of moves) game.move(move);
  await expect(game.state).toMatchObject({ moves, ...outcome });
};
