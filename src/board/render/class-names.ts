import { KING } from '../../engine/cards.ts';
import { getTargetPile, type Pile } from '../../engine/piles.ts';
import { getSourceColumn, type Move } from '../../engine/position.ts';
import type { CardPlacement } from '../geometry/placements.ts';
import type { SelectedCards } from '../input/selected-cards.ts';
import type { Scene } from '../scene.ts';

/** The state of the player's input. */
interface InteractionState {
  readonly selectedCards?: SelectedCards;
  readonly targets: readonly Pile[];
  /** The cards that have the keyboard focus. */
  readonly focusedCards?: SelectedCards;
}

function getHintedRun(hintedMove: Move | undefined, { rules }: Scene): SelectedCards | undefined {
  if (hintedMove?.type === 'collect') return { from: hintedMove.from, count: rules.goal === 'runs' ? KING : 1 };
  if (hintedMove?.type === 'return') return { from: 'foundation', card: hintedMove.card, count: 1 };
  return hintedMove?.type === 'move' ? hintedMove : undefined;
}

const joinClassNames = (flags: Record<string, unknown>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

/** The class names of each card and pile: the selection, its targets, the hint, blocking piles and the page's highlights. */
export function computeClassNames(scene: Scene, { selectedCards, targets, focusedCards }: InteractionState) {
  const { position, highlight, blockingPiles, tap } = scene;
  const hintedMove = scene.hintedMoves?.[0];
  const hinted = getHintedRun(hintedMove, scene);
  const targetPiles = selectedCards || !hintedMove ? targets : [getTargetPile(hintedMove)];
  // A pile that has cards is marked as a target on its last card.
  const isEmptyPile = (pile: Pile) =>
    pile === 'foundation' || !(pile === 'stock' ? position.stock : getSourceColumn(position, pile)?.cards)?.length;

  return {
    card({ pile, count = 0, card, face, index, isFullyCovered, isUnderMovable, isMovable }: CardPlacement): string {
      const isInRun = (run?: SelectedCards) =>
        pile === run?.from && count > 0 && count <= run.count && (run.card ?? card) === card;
      const isFree = (count === 1 && pile !== 'foundation') || (pile === 'stock' && index === position.stock.length - 1);
      return joinClassNames({
        card: true,
        covered: isFullyCovered && !isUnderMovable,
        liftable: isMovable && tap,
        immovable: count && !isMovable && face !== 'back',
        selected: isInRun(selectedCards),
        focused: isInRun(focusedCards),
        highlighted: (!selectedCards && isInRun(hinted)) || (face !== 'back' && highlight?.cards.includes(card)),
        target: isFree && targetPiles.includes(pile),
      });
    },
    pile: (pile: Pile): string =>
      joinClassNames({
        target: targetPiles.includes(pile) && isEmptyPile(pile),
        recycles: pile === 'stock' && !position.stock.length && position.waste.length,
        blocking: blockingPiles.includes(pile),
        highlighted: highlight?.piles.includes(pile),
      }),
  };
}
