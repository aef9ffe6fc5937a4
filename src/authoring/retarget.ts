// Rewrites an embed's moves after an edit to its cards or line, so that each keeps its card and its target.
import { formatMove, parseWrittenMove, type WrittenMove } from '../engine/move-notation.ts';
import { getRefusal } from '../engine/moves.ts';
import { computeOutcome, playMove } from '../engine/play.ts';
import type { Move, Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { createCardMove, type BoundMove, type CardMove } from '../lessons/card-move.ts';
import { getPositionAtStep } from '../lessons/line.ts';
import { fitsColumns, listInterpretations, resolveLegalMove } from '../lessons/written-move.ts';
import type { Embed } from '../server/embed.ts';
import { alignColumns, findSameCard, findSameMove, mapMoveColumns, type ColumnMap } from './same-move.ts';
import { readMove, readPlayableLine, splitItems, type PlayableLine } from './notation.ts';
import { PositionHistory } from './position-history.ts';
import { tryParse } from './try-parse.ts';

/** `count` steps were inserted at `step`, or removed there if it is negative. Step 0 is the start position. */
export interface LineShift {
  readonly step: number;
  readonly count: number;
}

/** A move whose cards the edit has removed or covered, or (`captions`) a step that turns up other cards. */
export interface BrokenReference {
  readonly attribute: 'moves' | 'captions' | 'task' | 'data-move' | 'highlight' | 'data-highlight';
  /** The move or highlighted column, in the `position` before the edit. */
  readonly target: Move | number;
  readonly position: Position;
}

const readWrittenMove = (token: string) => tryParse(() => parseWrittenMove(token.replace(/^!/, '')));

class Retargeter {
  readonly broken: BrokenReference[] = [];
  readonly #before: PlayableLine;
  readonly #columnMap: ColumnMap;
  readonly #shift: LineShift;
  readonly #history = new PositionHistory();
  #after: PlayableLine;

  constructor(before: PlayableLine, after: PlayableLine, shift: LineShift) {
    this.#before = before;
    this.#after = after;
    this.#shift = shift;
    this.#columnMap = alignColumns(before.start, after.start);
    this.#history.addLine(before);
    this.#history.addLine(after);
  }

  /** It must run first, since the other methods read the new line. */
  rewriteLine({ attributes }: Embed): string[] {
    const { rules } = this.#after;
    let position: Position | undefined = this.#after.start;
    const tokens = splitItems(attributes.moves, Infinity).map((token, index) => {
      const step = this.#getPreviousStep(index + 1) ?? 0;
      const previous = this.#before.line[step - 1];
      const written = getPositionAtStep(this.#before, step - 1);
      const prefix = token.startsWith('!') ? '!' : '';
      const text = this.#rewriteMove('moves', token.slice(prefix.length), previous && { move: previous.move, written }, position);
      const move = position && readMove(text, position, rules);
      if (!position || !move || !!getRefusal(position, move, rules) !== !!prefix) position = undefined;
      else if (!prefix) {
        const outcome = computeOutcome(position, move, rules);
        const revealed = previous && computeOutcome(written, previous.move, this.#before.rules).revealed;
        if (revealed && !revealed.every((card) => outcome.revealed.includes(card)))
          this.broken.push({ attribute: 'captions', target: previous.move, position: written });
        position = this.#history.addMove(position, move, outcome.position);
      }
      return prefix + text;
    });
    this.#after = readPlayableLine({ ...attributes, moves: tokens.join(' ') }) ?? this.#after;
    this.#history.addLine(this.#after);
    return tokens;
  }

  /** Follows `parseTask`: a move is bound to its cards after the preceding moves, and by its columns after a goal. */
  rewriteTask(text: string): string[] {
    let positions: (Position | undefined)[] | undefined;
    return splitItems(text).map((token) => {
      const written = readWrittenMove(token);
      if (!written) {
        if (!/^then$/i.test(token)) positions = /^or$/i.test(token) ? undefined : [];
        return token;
      }
      const [before, after] = positions ?? [];
      const meaning = positions ? before && resolveLegalMove(written, before, this.#before.rules) : this.#interpret(written);
      const rewritten = positions ? this.#rewriteMove('task', token, meaning, after) : this.rewriteAnswer('task', token);
      const next = readWrittenMove(rewritten) ?? written;
      const { rules } = this.#after;
      const nextMeaning = positions ? after && resolveLegalMove(next, after, rules) : this.#interpret(next, this.#after);
      positions = [
        meaning?.written && this.#playMove(meaning, this.#before.rules),
        nextMeaning?.written && this.#playMove(nextMeaning, rules),
      ];
      return rewritten;
    });
  }

  /** A wrong move, or the first move of a task. It may be written for the opening step, the start or a step of the line. */
  rewriteAnswer(attribute: 'task' | 'data-move', token: string): string {
    const written = readWrittenMove(token);
    const meaning = written && this.#interpret(written);
    if (!meaning?.written) return this.#rewriteMove(attribute, token);
    const { openingStep, line, rules } = this.#after;
    for (const step of [openingStep, 0, ...line.keys()]) {
      const position = getPositionAtStep(this.#after, step);
      const move = this.#findSameMove(meaning, position);
      const text = move && !getRefusal(position, move, rules) && this.#formatExactly(move, token, position);
      if (text && this.#interpret(parseWrittenMove(text), this.#after)?.written === position) return text;
    }
    return this.#rewriteMove(attribute, token, meaning);
  }

  /** The highlight of the caption at `step`, or of the board. */
  rewriteHighlight(text: string, step?: number): string[] {
    const attribute = step === undefined ? 'highlight' : 'data-highlight';
    const previousStep = step === undefined ? this.#before.openingStep : (this.#getPreviousStep(step) ?? Infinity);
    if (previousStep > this.#before.line.length) return splitItems(text);
    const written = getPositionAtStep(this.#before, previousStep);
    const nextStep = step ?? this.#after.openingStep;
    const position = nextStep <= this.#after.line.length ? getPositionAtStep(this.#after, nextStep) : undefined;
    return splitItems(text).map((token) => {
      const column = Number(token) - 1;
      if (written.columns[column]) {
        if (this.#columnMap[column] === undefined) this.broken.push({ attribute, target: column, position: written });
        return String((this.#columnMap[column] ?? column) + 1);
      }
      const move = readMove(token, written, this.#before.rules);
      const meaning = move && createCardMove(move, written);
      return this.#rewriteMove(attribute, token, meaning, position);
    });
  }

  /** Undefined for an inserted step. */
  #getPreviousStep(step: number): number | undefined {
    const { step: first, count } = this.#shift;
    if (step < first) return step;
    return step < first + count ? undefined : step - count;
  }

  #playMove({ move, written }: BoundMove, rules: Rules): Position {
    return this.#history.addMove(written, move, playMove(written, move, rules));
  }

  /** A card is traced back to the edit, matched there and traced forward. One that starts outside the columns is matched by value. */
  #findSameMove({ move, written }: BoundMove, position: Position): Move | undefined {
    const history = this.#history;
    const { step, count } = this.#shift;
    const editedPosition = getPositionAtStep(this.#before, step ? 0 : -count);
    return findSameMove(move, written, position, this.#columnMap, (location) => {
      const atStart = history.traceToStart(location, written);
      const beforeEdit = atStart && history.traceFromStart(atStart, editedPosition);
      const afterEdit = beforeEdit && findSameCard(beforeEdit, editedPosition, this.#after.start, this.#columnMap);
      if (beforeEdit && !afterEdit && !this.#after.start.stock.includes(location.card)) return undefined;
      return (
        (afterEdit && history.traceFromStart(afterEdit, position)) ?? findSameCard(location, written, position, this.#columnMap)
      );
    });
  }

  #interpret(written: WrittenMove, line = this.#before): CardMove | undefined {
    return listInterpretations(written, line, line.rules)[0];
  }

  /** If the move has no counterpart in `position`, it is reported, and only its column numbers are updated. */
  #rewriteMove(attribute: BrokenReference['attribute'], token: string, meaning?: CardMove, position?: Position): string {
    const written = readWrittenMove(token);
    if (!written || !fitsColumns(written, this.#before.start.columns.length)) return token;
    const same = meaning?.written && position && this.#findSameMove(meaning, position);
    // A task binds only a legal move to its cards.
    if (same && !(attribute === 'task' && getRefusal(position, same, this.#after.rules)))
      return this.#formatExactly(same, token, position);
    const mapped = mapMoveColumns(written, this.#columnMap);
    if (meaning?.written) this.broken.push({ attribute, target: meaning.move, position: meaning.written });
    else if (!mapped) {
      const { start, rules } = this.#before;
      // A return that names no card may have no meaning at the start, where only its column is known.
      const target = readMove(token, start, rules) ?? ('to' in written ? written.to : 0);
      this.broken.push({ attribute, target, position: start });
    }
    return mapped && formatMove(mapped) !== formatMove(written) ? formatMove(mapped) : token;
  }

  /** `token` if it still reads as `move`. A single card needs `x1` where a longer run would be legal. */
  #formatExactly(move: Move, token: string, position: Position): string {
    const text = formatMove(move);
    const readsAsMove = (each: string) => {
      const read = readMove(each, position, this.#after.rules);
      return read && formatMove(read) === text;
    };
    return [token, text].find(readsAsMove) ?? `${text}x1`;
  }
}

/** `text` as the writer typed it, if `tokens` are unchanged. */
const joinTokens = (text: string, tokens: readonly string[]) =>
  splitItems(text, Infinity).join(' ') === tokens.join(' ') ? text : tokens.join(' ');

/**
 * Rewrites the moves of `edited`, which are still written for the attributes `previous`. Its captions start at step 0.
 * Undefined if either has no valid position.
 */
export function retargetMoves(
  previous: Embed['attributes'],
  edited: Embed,
  shift: LineShift = { step: 0, count: 0 },
): { embed: Embed; broken: BrokenReference[] } | undefined {
  const before = readPlayableLine(previous);
  const after = readPlayableLine(edited.attributes);
  if (!before || !after) return undefined;
  if (JSON.stringify(before) === JSON.stringify(after)) return { embed: edited, broken: [] };

  const retargeter = new Retargeter(before, after, shift);
  const attributes = { ...edited.attributes };
  if (attributes.moves) attributes.moves = joinTokens(attributes.moves, retargeter.rewriteLine(edited));
  if (attributes.task) attributes.task = joinTokens(attributes.task, retargeter.rewriteTask(attributes.task));
  if (attributes.highlight)
    attributes.highlight = joinTokens(attributes.highlight, retargeter.rewriteHighlight(attributes.highlight));
  const captions = edited.captions.map((caption, step) =>
    caption.highlight
      ? { ...caption, highlight: joinTokens(caption.highlight, retargeter.rewriteHighlight(caption.highlight, step)) }
      : caption,
  );
  const wrong = edited.wrong.map((answer) =>
    answer.move ? { ...answer, move: retargeter.rewriteAnswer('data-move', answer.move) } : answer,
  );
  return { embed: { ...edited, attributes, captions, wrong }, broken: retargeter.broken };
}
