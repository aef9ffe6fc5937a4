import type { Move, Position } from '../engine/position.ts';
import type { CardLocation } from '../lessons/card-location.ts';
import { getPositionAtStep, type WrittenLine } from '../lessons/line.ts';

/** The deepest card that a move between two columns takes, before and after it. */
interface Transfer {
  readonly from: Pick<CardLocation, 'pile' | 'index'>;
  readonly to: Pick<CardLocation, 'pile' | 'index'>;
}

const countCards = ({ columns }: Position, pile: CardLocation['pile']) =>
  typeof pile === 'number' ? (columns[pile]?.cards.length ?? 0) : 0;

/** `location` after the cards from `from` on have moved to `to`. */
const shiftLocation = (location: CardLocation, from: Transfer['from'], to: Transfer['to']): CardLocation =>
  location.pile === from.pile && location.index >= from.index
    ? { ...location, pile: to.pile, index: location.index - from.index + to.index }
    : location;

/** Records how positions were reached, so that a card in the columns can be followed exactly although it has twins. */
export class PositionHistory {
  readonly #steps = new WeakMap<Position, { readonly previous: Position; readonly transfer?: Transfer }>();

  /** Returns `position`. */
  addMove(previous: Position, move: Move, position: Position): Position {
    const transfer =
      move.type === 'move' && move.from !== 'waste'
        ? {
            from: { pile: move.from, index: countCards(previous, move.from) - move.count },
            to: { pile: move.to, index: countCards(previous, move.to) },
          }
        : undefined;
    this.#steps.set(position, { previous, transfer });
    return position;
  }

  addLine(line: WrittenLine): void {
    for (const [step, { move, refusal, position }] of line.line.entries())
      if (!refusal) this.addMove(getPositionAtStep(line, step), move, position);
  }

  /** Where the card at `location` in `position` lay at the start. Undefined if it was not in a column there. */
  traceToStart(location: CardLocation, position: Position): CardLocation | undefined {
    let traced = location;
    for (let step = this.#steps.get(position); step; step = this.#steps.get(step.previous)) {
      if (step.transfer) traced = shiftLocation(traced, step.transfer.to, step.transfer.from);
      if (traced.index >= countCards(step.previous, traced.pile)) return undefined;
    }
    return traced;
  }

  /** Where the card that started at `location` lies in `position`. Undefined if it is not in a column there. */
  traceFromStart(location: CardLocation, position: Position): CardLocation | undefined {
    const transfers = [];
    for (let step = this.#steps.get(position); step; step = this.#steps.get(step.previous)) transfers.push(step.transfer ?? []);
    const traced = transfers.flat().reduceRight((each, { from, to }) => shiftLocation(each, from, to), location);
    return typeof traced.pile === 'number' && position.columns[traced.pile]?.cards[traced.index] === traced.card
      ? traced
      : undefined;
  }
}
