import { createDiv } from '../../board/render/div.ts';
import type { Ui } from '../ui.ts';
import { FocusOrigin } from './focus-origin.ts';
import type { FrameModel } from './frame-model.ts';
import { TapGuard } from './tap-guard.ts';

/** The intrinsic width in pixels, for a parent that shrinks to fit. */
const INTRINSIC_WIDTHS = { demo: 320, game: 640 };

/** The frame's children, in order. `error` and `load-error` are paragraphs, and the others are views. */
type ChildName = 'error' | 'bar' | 'board' | 'captions' | 'notice' | 'dialog' | 'load-error';

function listChildren({ error, loadError, isStill, isDemo, hasPrompt, hasDialog }: FrameModel): ChildName[] {
  if (error) return ['error'];
  const conditions: [ChildName, boolean][] = [
    ['bar', !isStill],
    ['board', true],
    ['captions', isStill ? hasPrompt : isDemo],
    ['notice', !isStill],
    ['dialog', !isStill && hasDialog],
    ['load-error', !!loadError],
  ];
  return conditions.flatMap(([name, isShown]) => (isShown ? name : []));
}

function createChild(name: ChildName): HTMLElement {
  if (name === 'error' || name === 'load-error')
    return Object.assign(document.createElement('p'), {
      className: name,
      part: name === 'error' ? name : 'notice',
      role: 'alert',
    });
  const view = document.createElement(`spiderette-${name}`);
  if (name === 'bar') view.part = name;
  return view;
}

/** The keys that move cards, which work without the extensions. */
function handleTableKey(event: KeyboardEvent, { board }: Ui): void {
  const { ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || repeat || !board?.element.contains(event.target as Node) || !board.handleKey(event.key))
    return;
  event.preventDefault();
  event.stopPropagation();
}

/** The container of the game's views. It has no template, so that the first frame needs no template library. */
export class Frame {
  readonly #ui: Ui;
  readonly #sizer = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  readonly #box = createDiv('box');
  readonly #element = createDiv('frame', this.#box);
  readonly #children = new Map<ChildName, HTMLElement>();

  constructor(ui: Ui, root: ParentNode) {
    const element = this.#element;
    const [focusOrigin, tapGuard] = [new FocusOrigin(), new TapGuard()];
    this.#ui = ui;
    this.#sizer.setAttribute('height', '0');
    this.#sizer.ariaHidden = 'true';
    this.#box.prepend(createDiv('room'));
    element.part = 'frame';
    element.addEventListener('keydown', (event) =>
      (ui.extensions?.handleKey ?? handleTableKey)(event, ui, focusOrigin.isPointer),
    );
    element.addEventListener('fullscreenchange', () => ui.readFullScreenState());
    for (const type of ['focusin', 'click']) element.addEventListener(type, focusOrigin);
    for (const type of ['pointerdown', 'pointerup']) element.addEventListener(type, tapGuard, { capture: true });
    root.append(this.#sizer, this.#box);
  }

  update(model: FrameModel): void {
    const { isDemo, isStill, isFourColor, lang, theme, cardBack, barClassNames, error, loadError } = model;
    const element = this.#element;
    this.#sizer.setAttribute('width', `${INTRINSIC_WIDTHS[isDemo ? 'demo' : 'game']}`);
    this.#box.classList.toggle('demo', isDemo);
    this.#box.classList.toggle('still', isStill);
    element.classList.toggle('four-color', isFourColor);
    element.lang = lang;
    Object.assign(element.dataset, { theme, back: cardBack });
    this.#setChildren(listChildren(model));
    this.#children.get('bar')?.setAttribute('class', barClassNames);
    if (error) this.#children.get('error')?.replaceChildren(error);
    if (loadError)
      this.#children.get('load-error')?.replaceChildren(loadError.text, ' ', this.#createRetryButton(loadError.retryLabel));
  }

  /** A child that stays is not moved, since that would disconnect it. */
  #setChildren(names: readonly ChildName[]): void {
    for (const [name, child] of this.#children) if (!names.includes(name) && this.#children.delete(name)) child.remove();
    names.forEach((name, index) => {
      if (this.#children.has(name)) return;
      this.#children.set(name, this.#element.insertBefore(createChild(name), this.#element.children[index] ?? null));
    });
  }

  #createRetryButton(label: string): HTMLElement {
    const onclick = () => {
      this.#ui.retainFocus();
      this.#ui.host.loadExtensions();
    };
    return Object.assign(document.createElement('button'), { part: 'button', textContent: label, onclick });
  }
}
