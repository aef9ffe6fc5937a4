import { Board } from '../../board/board.ts';
import type { BoardHost, Scene } from '../../board/scene.ts';
import { getSourcePile } from '../../engine/piles.ts';
import type { Move } from '../../engine/position.ts';
import { View } from '../common/view.ts';
import { selectScene } from './scene.ts';

/** Passes the scene to the board, and turns the board's input into commands. */
export class BoardView extends View<Scene> {
  protected override readonly isUrgent = true;
  #board?: Board;
  #hintedMove?: Move;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#board?.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#board?.disconnect();
  }

  protected selectModel(): Scene | undefined {
    return selectScene(this.ui);
  }

  protected applyModel(scene: Scene | undefined): void {
    const { ui } = this;
    if (!scene) return;
    // A new hint must not compete with the selected cards.
    const [hintedMove] = scene.hintedMoves ?? [];
    if (hintedMove && hintedMove !== this.#hintedMove) this.#board?.selection.clear();
    this.#hintedMove = hintedMove;
    if (this.#board) return this.#board.render(scene);
    this.#board = ui.board = new Board(this, scene, this.#createBoardHost());
    if (this.isConnected) this.#board.connect();
  }

  #createBoardHost(): BoardHost {
    const { ui } = this;
    const { session } = ui;
    const { store } = session;
    return {
      isInView: () => store.visibility.isOnScreen || ui.isFullScreen,
      runAfterFrame: (task) => session.deferredWork.run(task),
      tryMove: (move) => {
        ui.prioritizeCards();
        const review = session.analysis?.review;
        const isPlayed = review?.findings ? review.playArrowedMove(move) : session.playInputMove(move);
        // The board acts on the position that it has rendered, and more input may arrive before the next update.
        this.performUpdate();
        return isPlayed;
      },
      reportRefusal: (reason) => store.refuse(reason),
      reportSelection: (pile) => {
        const move = session.hintedMoves.value?.[0];
        if (move && getSourcePile(move) !== pile) session.dismissNotice();
      },
      announce: (message) => session.announcer.announce(message),
    };
  }
}
