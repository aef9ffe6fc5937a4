import type { Scene } from '../../board/scene.ts';
import { dealTableau } from '../../engine/deal.ts';
import type { Pile } from '../../engine/piles.ts';
import type { Move, Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { getPosition } from '../../game/game.ts';
import type { ActiveGame } from '../../game/lifecycle.ts';
import { findBlockingPiles } from '../../session/feedback/notices.ts';
import type { Ui } from '../ui.ts';

const faceDownPositions = new WeakMap<Rules, Position>();

/** The opening layout with every card face down, which shows during the search for a deal. */
function getFaceDownPosition(rules: Rules): Position {
  const cached = faceDownPositions.get(rules);
  if (cached) return cached;
  const opening = dealTableau(0, rules);
  const position = { ...opening, columns: opening.columns.map(({ cards }) => ({ cards, hidden: cards.length })) };
  faceDownPositions.set(rules, position);
  return position;
}

function selectHintedMoves({ session }: Ui, { viewedCount }: ActiveGame): readonly Move[] | undefined {
  if (viewedCount !== undefined) return session.analysis?.review.arrowedMoves;
  const refusedStep = session.demo?.refusedStep;
  return session.hintedMoves.value ?? (refusedStep && [refusedStep.move]);
}

function selectBlockingPiles({ session }: Ui, { game }: ActiveGame): readonly Pile[] {
  const reason = session.demo?.refusedStep?.refusal;
  return session.notices.current?.blockingPiles ?? (reason ? findBlockingPiles(reason, getPosition(game), game.rules) : []);
}

export function selectScene(ui: Ui): Scene | undefined {
  const { store, settings, config } = ui.session;
  const { state, activeGame } = store;
  const { numbered, still } = config?.values ?? {};
  const common = {
    t: ui.t,
    extensions: ui.extensions?.board,
    numbered,
    still,
    leftHanded: settings.values.leftHanded,
    bottomInsetPixels: activeGame?.lesson ? 0 : ui.noticeHeight.value,
  };
  if (state.phase === 'dealing') {
    const { rules } = state.ruleSet;
    const position = getFaceDownPosition(rules);
    return { ...common, deckId: position, position, rules, blockingPiles: [], celebratesWin: false };
  }
  if (!activeGame) return undefined;

  const { game, lesson, viewedCount } = activeGame;
  const isReview = viewedCount !== undefined;
  const moveCount = viewedCount ?? game.moveCount;
  const outcome = game.history[moveCount - 1];
  const hintedMoves = selectHintedMoves(ui, activeGame);
  // Playing the arrowed move of a review undoes the later ones.
  const takesInput = !still && (!isReview || (!!hintedMoves && ui.allowsControl('undo')));
  const tap = settings.values.oneTap ? 'move' : 'select';
  return {
    ...common,
    deckId: game.id,
    position: getPosition(game, moveCount),
    rules: game.rules,
    demo: lesson,
    lastMove: outcome && { before: getPosition(game, moveCount - 1), outcome },
    highlight: ui.extensions?.selectHighlight(ui, activeGame),
    hintedMoves,
    blockingPiles: selectBlockingPiles(ui, activeGame),
    tap: takesInput ? tap : undefined,
    celebratesWin: !lesson && !isReview,
  };
}
