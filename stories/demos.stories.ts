import { html } from 'lit';
import { renderBoard, createBoardMeta, type BoardStory } from './support/board.ts';
import { createPlayFunction } from './support/play.ts';

/** Small boards to stand beside a rule. They store and count nothing. */
export default { ...createBoardMeta({ theme: 'light', width: 420 }), title: 'Demos' };

const RUNS = '(QC) 8S 7S 6S / (2D) 8H 7C 6H / 9D';
const STOCK = '(5D) 9S / - / (2C) JC / 7D; stock: 2H QS 4C 9H';

export const Position: BoardStory = { args: { position: RUNS } };

export const Line: BoardStory = {
  args: {
    position: '(KC) 8H 7C / - / (2S) 9D',
    moves: '1-2 1-3 2-3',
    captions: ['The 8 and 7 differ in suit.', 'Park the 7.', 'The 8 goes on the 9.', 'The 7 follows.'],
  },
};

export const LineFromADeal: BoardStory = { args: { deal: '2', moves: '3-5 5-6x2 7-4 deal' } };

/** Loops while on screen, and stays still under reduced motion. */
export const Autoplay: BoardStory = { args: { ...Line.args, autoplay: true } };

export const MoveTask: BoardStory = { args: { position: RUNS, task: '1-3x3', success: 'Three spades in one move.' } };
export const RevealTask: BoardStory = { args: { position: '(KC) 8H / 9D / 4S', task: 'reveal' } };
export const EmptyTask: BoardStory = { args: { position: '8S 5H / (JH) 9S / (3C) 6C', task: 'empty' } };
export const CollectTask: BoardStory = { args: { position: 'KS QS JS TS 9S 8S 7S / 6S 5S 4S / 3S 2S AS / 9D', task: 'collect' } };
export const DealTask: BoardStory = { args: { position: STOCK, task: 'deal' } };
export const WinTask: BoardStory = {
  args: { variant: 'spidike', position: '(QH) KH / -; foundations: KC KD JH KS', task: 'win' },
};
export const TaskDone: BoardStory = { args: MoveTask.args, play: createPlayFunction(['1-3x3']) };

/** A card, a column and the stock. */
export const Highlight: BoardStory = { args: { position: STOCK, highlight: 'JC 2 stock' } };

/** Buttons drive the board through `commandfor`, with no script. */
export const ProseButtons: BoardStory = {
  args: { position: RUNS, controls: 'none' },
  render: (args) =>
    html`<p>
        <button commandfor="runs" command="--move" value="1-3x3">Move the spades</button>
        <button commandfor="runs" command="--undo">Undo</button>
        <button commandfor="runs" command="--restart">Restart</button>
        <button commandfor="runs" command="--hint">Hint</button>
      </p>
      ${renderBoard({ ...args, id: 'runs' })}`,
};

/** For editors that strip unknown tags. */
export const DivForm: BoardStory = {
  parameters: { controls: { disable: true } },
  render: () =>
    html`<div class="spiderette-game" data-position="9S / 8H / KD" data-task="2-1" data-theme="light" data-storage="none">
      <p data-slot="success">Only the rank counts.</p>
    </div>`,
};
