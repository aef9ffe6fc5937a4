import { createBoardMeta, type BoardStory } from './support/board.ts';

/** The board follows its container, not the window. */
export default { ...createBoardMeta({ deal: '2' }), title: 'Widths' };

export const Narrowest: BoardStory = { name: 'Narrowest, 280 px', args: { width: 280 } };
export const Phone: BoardStory = { name: 'Phone, 360 px', args: { width: 360 } };
export const Article: BoardStory = { name: 'Article, 640 px', args: { width: 640 } };
export const Desktop: BoardStory = { name: 'Desktop, 1100 px', args: { width: 1100 } };

export const SideColumn: BoardStory = {
  name: 'Demo in a side column, 300 px',
  args: { width: 300, deal: undefined, position: '(QC) 8S 7S 6S / (2D) 8H 7C 6H / 9D', task: '1-3x3' },
};
