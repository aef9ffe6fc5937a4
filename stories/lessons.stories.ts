import { createBoardMeta, type BoardStory } from './support/board.ts';
import { createPlayFunction } from './support/play.ts';

/** What a writer needs to teach strategy: puzzles, wrong answers, arrows and pictures. */
export default { ...createBoardMeta({ theme: 'light', width: 420 }), title: 'Lessons' };

const NINES = '(?) 8H / 9S / 9H / 9D';

/** The 9 first, then the 8. */
export const Sequence: BoardStory = { args: { position: '(KC) 8H / (3D) 9S / TD', task: '2-3 1-3' } };

/** Either red 9 will do. */
export const Alternatives: BoardStory = { args: { position: NINES, task: '1-3 or 1-4' } };

export const MoveLimit: BoardStory = { args: { position: '(9D) 6C / 7S / (? ?) TS / (? ? ?) 6H', task: 'empty in 2' } };

export const WrongAnswer: BoardStory = {
  args: {
    position: NINES,
    task: '1-3',
    success: 'Two hearts can move again.',
    wrong: { '1-2': 'A heart on a spade pins the spade.', '': 'Look for the 9 of its own suit.' },
  },
  play: createPlayFunction(['1-2']),
};

export const Arrows: BoardStory = { args: { position: NINES, highlight: '1-2 1-4', numbered: true } };

/** From the waste to a column and to a foundation, and from a foundation back to a column. */
export const WasteArrows: BoardStory = {
  args: {
    variant: 'klondike',
    position: '5C / KD / 4S; stock: ? ?; waste: 4H; foundations: 3H',
    highlight: 'waste w-1 w-f f3H-3',
  },
};

/** Only the 8 in column 10 does the task, and not its twin. */
export const TwinCards: BoardStory = {
  args: {
    variant: 'spider',
    position: '8S / 9S / KC / KC / 2D / 2D / 5H / 5H / JC / (?) 8S',
    task: '10-2',
    numbered: true,
    width: 640,
  },
};

/** A step with `!` is tried and refused. Each caption has a highlight of its own. */
export const RefusedStep: BoardStory = {
  args: {
    position: '(KC) 8H 7C / - / 9D',
    moves: '!1-3x2 1-2 1-3 2-3',
    captions: ['Both belong on the 9.', 'Not together.', 'The 7 is parked.', 'The 8 is across.', 'The 7 follows.'],
    captionHighlights: ['8H 7C', '', '1-3', '2-3', ''],
  },
};

export const OpeningStep: BoardStory = { args: { ...RefusedStep.args, step: '2' } };

export const Still: BoardStory = { args: { position: '(? ?) 8S 7S / - / 9D; stock: ? ? ?', highlight: '1-3', still: true } };

export const OpeningLayout: BoardStory = { args: { still: true, numbered: true } };
