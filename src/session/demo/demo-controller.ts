import { signal } from '@preact/signals-core';
import type { LineStep } from '../../engine/line-notation.ts';
import { formatPosition } from '../../engine/format-position.ts';
import type { Position } from '../../engine/position.ts';
import type { StoreEvent } from '../../game/events.ts';
import { getPosition } from '../../game/game.ts';
import { getTaskProgress, type TaskProgress } from '../../game/lesson-progress.ts';
import type { Lesson } from '../../lessons/lesson.ts';
import { getPositionAtStep } from '../../lessons/line.ts';
import { describeStepRefusal } from '../../text/describe-step.ts';
import type { Unsubscribe } from '../../util/emitter.ts';
import type { SessionServices } from '../services.ts';

const STEP_INTERVAL_MS = 1600;
const LOOP_DELAY_MS = 2800;

type PlayMode = 'once' | 'loop';

/** The steps of the line that have this position. */
function findMatchingSteps(lesson: Lesson, position: Position): number[] {
  const notation = formatPosition(position);
  const steps = Array.from({ length: lesson.line.length + 1 }, (_, step) => step);
  return steps.filter((step) => formatPosition(getPositionAtStep(lesson, step)) === notation);
}

/** Steps through a demo's line, on command or on a timer. The reader is on the line whenever the position is one of its own. */
export class DemoController {
  readonly #services: SessionServices;
  readonly #unsubscribe: Unsubscribe;
  /** The current step, or the one at which the reader left the line. */
  readonly #step = signal(0);
  readonly #isOnLine = signal(true);
  readonly #playMode = signal<PlayMode>();
  #isAutoplay = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** The current move comes from the timer, and not from the reader. */
  #isAutoStepping = false;

  constructor(services: SessionServices) {
    this.#services = services;
    this.#unsubscribe = services.store.events.subscribe((event) => this.#handleStoreEvent(event));
  }

  /** The number of steps played, or undefined while the reader is off the line. */
  get step(): number | undefined {
    return this.#isOnLine.value ? this.#step.value : undefined;
  }

  /** `step` as the page sees it: null off the line, and without one. */
  get publicStep(): number | null {
    return this.hasLine ? (this.step ?? null) : null;
  }

  /** The current step, if it is one that is tried and refused. */
  get refusedStep(): LineStep | undefined {
    const lineStep = this.#line[(this.step ?? 0) - 1];
    return lineStep?.refusal && lineStep;
  }

  get taskProgress(): TaskProgress | undefined {
    const { activeGame } = this.#services.store;
    return activeGame && getTaskProgress(activeGame);
  }

  get isPlaying(): boolean {
    return !!this.#playMode.value;
  }

  get hasLine(): boolean {
    return this.#line.length > 0;
  }

  get canStepForward(): boolean {
    return this.hasLine && this.step !== this.#line.length;
  }

  get canStepBack(): boolean {
    return !!this.#services.store.game?.moveCount || !!this.refusedStep;
  }

  /** A reader who has left the line is first taken back to it. */
  stepForward(): void {
    const { store } = this.#services;
    while (this.step === undefined && store.undo());
    const next = this.#line[this.#step.value];
    // A refused step causes no move event, so nothing else advances the line.
    if (next && !store.move(next.move, 'line') && next.refusal) this.#shiftStep(1);
  }

  stepBack(): void {
    if (this.refusedStep) this.#shiftStep(-1);
    else this.#services.store.undo();
  }

  /** Undoes and plays moves until the line is at `target`. It stops at a move that the page cancels. */
  goToStep(target: number): void {
    while ((this.step ?? Infinity) > target && this.canStepBack) this.stepBack();
    for (let step = this.#step.value; step < target && step === this.step; step++) this.stepForward();
  }

  setAutoplay(isAutoplay: boolean): void {
    if (isAutoplay === this.#isAutoplay) return;
    this.#isAutoplay = isAutoplay;
    this.#setPlayMode(isAutoplay ? 'loop' : undefined);
  }

  togglePlaying(): void {
    if (this.isPlaying) return this.#setPlayMode(undefined);
    this.#setPlayMode(this.#isAutoplay ? 'loop' : 'once');
    if (this.isPlaying) this.#autoStep();
  }

  dispose(): void {
    this.#unsubscribe();
    clearTimeout(this.#timer);
  }

  get #line(): Lesson['line'] {
    return this.#services.store.activeGame?.lesson?.line ?? [];
  }

  #handleStoreEvent(event: StoreEvent): void {
    const lesson = this.#services.store.activeGame?.lesson;
    if (event.type === 'visibility') this.#scheduleStep();
    if (event.type === 'start') {
      if (event.cause !== 'restarted') this.#isAutoplay = false;
      this.#setStep(lesson?.openingStep ?? 0);
    }
    if (event.type !== 'move' || !lesson?.line.length) return;
    const lastStep = this.#step.value;
    if (event.kind === 'move' && event.played.source === 'line') return this.#setStep(lastStep + 1);
    // A position can occur at several steps. The nearest in the direction of the move applies.
    const steps = findMatchingSteps(lesson, getPosition(event.game));
    const isEarlier = (step: number) => (this.#isOnLine.value ? step < lastStep : step <= lastStep);
    const nearest = event.kind === 'undo' ? steps.findLast(isEarlier) : steps.find((step) => step > lastStep);
    this.#setStep(nearest ?? steps[0]);
  }

  /** Goes onto or off a refused step, which the store does not report. */
  #shiftStep(offset: number): void {
    this.#setStep(this.#step.value + offset);
    this.#services.events.emit({ type: 'step' });
  }

  /** Undefined means off the line. */
  #setStep(step: number | undefined): void {
    const { store, notices, announcer } = this.#services;
    const { game, lesson } = store.activeGame ?? {};
    const wasRefused = !!this.refusedStep;
    this.#isOnLine.value = step !== undefined;
    this.#step.value = step ?? this.#step.value;
    const refusal = game && lesson && describeStepRefusal(lesson, step ?? 0, game.rules);
    // The caption shows a refusal, so no notice may cover it.
    if (refusal || wasRefused) notices.dismiss();
    if (refusal) announcer.announce(refusal);
    // A move by the reader stops the playing.
    this.#setPlayMode(this.#isAutoStepping ? this.#playMode.value : undefined);
  }

  #setPlayMode(mode?: PlayMode): void {
    this.#playMode.value = this.hasLine ? mode : undefined;
    this.#scheduleStep();
  }

  #scheduleStep(): void {
    const { isActive, visibility } = this.#services.store;
    clearTimeout(this.#timer);
    if (this.isPlaying && isActive && visibility.isPageVisible && visibility.isOnScreen) {
      this.#timer = setTimeout(() => this.#autoStep(), this.canStepForward ? STEP_INTERVAL_MS : LOOP_DELAY_MS);
    }
  }

  #autoStep(): void {
    const { store, announcer } = this.#services;
    this.#isAutoStepping = true;
    announcer.runMuted(() => (this.canStepForward ? this.stepForward() : store.restart()));
    this.#isAutoStepping = false;
    const mode = this.#playMode.value;
    this.#setPlayMode(mode === 'once' && !this.canStepForward ? undefined : mode);
  }
}
