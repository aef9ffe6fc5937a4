import { __, sprintf } from '@wordpress/i18n';
import { html, LitElement, nothing, unsafeCSS, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import { readSetup, type Attributes, type LineShift } from '../../src/authoring/index.ts';
import type { GameState, SpideretteEventMap } from '../../src/index.ts';
import editorStyles from './editor.css?inline';
import { toEmbed, NEW_DEMO, NEW_GAME, withKind, withTexts, type Draft } from './model/draft.ts';
import { History } from './model/history.ts';
import { startFrom } from './model/line.ts';
import { listFields, GROUP_LABELS, GROUPS, type Group, type Kind } from './model/options.ts';
import { describeBrokenReference, findProblems, TOOL_LABELS, type Problem, type ToolName } from './model/problems.ts';
import type { Prose } from './model/prose.ts';
import { ReferenceTracker } from './model/references.ts';
import { Preview } from './preview.ts';
import { ArrowsTool } from './tools/arrows.ts';
import { CardsTool } from './tools/cards.ts';
import { LineTool } from './tools/line.ts';
import { TaskTool } from './tools/task.ts';
import type { ToolContext, EditorNotice, Tool } from './tools/tool.ts';
import { WrongMovesTool } from './tools/wrong-moves.ts';
import { renderButton, getInput, renderField, renderTabs } from './views/fields.ts';

const KIND_LABELS = { game: __('A full game', 'spiderette-game'), demo: __('A demo or puzzle', 'spiderette-game') };
/** In these fields the writer types the moves themselves, which must not be rewritten meanwhile. */
const MOVE_FIELDS = ['moves', 'task', 'highlight'];

/**
 * A visual editor for a board. The page must load `spiderette-game.js` too, for the preview.
 *
 * @element spiderette-editor
 * @fires spiderette-draft - The writer has changed `draft`. Consecutive events with the same `detail.fieldName` are one edit.
 * @slot prompt, caption-N, wrong-N, success - The host's own field for that piece of prose.
 */
export class SpideretteEditor extends LitElement {
  static override styles = unsafeCSS(editorStyles);
  static override properties = {
    draft: { attribute: false },
    hosted: { type: Boolean },
    collapsed: { type: Boolean },
    toolName: { state: true },
    notice: { state: true },
    problems: { state: true },
  };

  declare draft: Draft;
  /** The host sets the kind of board, keeps the undo history, renders its own options, and fills the slots with HTML prose fields. */
  declare hosted: boolean;
  /** Shows only the preview and the warnings. */
  declare collapsed: boolean;
  declare private toolName: ToolName;
  declare private notice?: EditorNotice;
  declare private problems: readonly Problem[];

  readonly #history = new History<Draft>();
  readonly #references = new ReferenceTracker();
  readonly #preview = new Preview(this.ownerDocument, (revise) => this.#changeAttributes(revise(this.draft.attributes)));
  readonly #tools: Record<ToolName, Tool> = {
    Cards: new CardsTool(),
    Line: new LineTool(),
    Task: new TaskTool(),
    'Wrong moves': new WrongMovesTool(),
    Arrows: new ArrowsTool(),
  };
  #checkController?: AbortController;
  #previewState?: GameState;
  /** The last edit's result as published, which tells it from a draft that the host has set. */
  #editedJson?: string;

  constructor() {
    super();
    this.draft = NEW_GAME;
    this.hosted = false;
    this.collapsed = false;
    this.toolName = 'Cards';
    this.problems = [];
    for (const type of ['spiderette-start', 'spiderette-move'] as const) {
      this.#preview.board.addEventListener(type, ({ detail }: SpideretteEventMap[typeof type]) => {
        this.#previewState = detail.state;
        this.requestUpdate();
      });
    }
  }

  /** Applies an edit, and keeps moves and arrows on their cards. Consecutive edits with the same `fieldName` form one undo step. */
  change(draft: Draft, fieldName?: string, shift?: LineShift): void {
    if (MOVE_FIELDS.includes(fieldName ?? '')) this.replace(draft, fieldName);
    else this.#commit(this.#references.followEdit(this.draft, draft, shift), fieldName);
  }

  /** Replaces the draft, exactly as given, as an undoable edit. */
  replace(draft: Draft, fieldName?: string): void {
    this.#references.reset();
    this.#commit(draft, fieldName);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('draft') && JSON.stringify(toEmbed(this.draft)) !== this.#editedJson) this.#references.reset();
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('draft')) return;
    void this.#preview.show(toEmbed(this.draft), this.hosted);
    void this.#checkDraft();
  }

  protected override render(): unknown {
    const isDemo = this.draft.kind === 'demo';
    const renderIfExpanded = (render: () => unknown) => (this.collapsed ? nothing : render());
    const groups = [...(this.hosted ? [] : GROUPS), undefined];
    return html`
      ${renderIfExpanded(() => this.#renderHeader())}
      <div class="panes ${this.collapsed ? '' : this.draft.kind}">
        ${isDemo ? renderIfExpanded(() => this.#renderTools()) : nothing}
        <section class="preview" aria-label=${__('Preview', 'spiderette-game')}>
          ${this.#renderProblems()} ${renderIfExpanded(() => html`<p class="label">${__('What the reader gets', 'spiderette-game')}</p>`)} ${this.#preview.board}
          ${isDemo ? nothing : renderIfExpanded(() => this.#renderCaptureButtons())}
        </section>
        ${renderIfExpanded(() => html`<section class="options" aria-label=${__('Options', 'spiderette-game')}>${groups.map((group) => this.#renderOptions(group))}</section>`)}
      </div>
    `;
  }

  #renderHeader(): unknown {
    const history = this.#history;
    const selectKind = (kind: Kind) => {
      const draft = withKind(this.draft, kind);
      const needsPosition = kind === 'demo' && !draft.attributes.position && !readSetup(draft.attributes);
      const attributes = { ...draft.attributes, ...(needsPosition && NEW_DEMO.attributes) };
      this.replace({ ...draft, attributes });
    };
    return html`<div class="header">
      ${this.hosted ? nothing : renderTabs(__('What to make', 'spiderette-game'), KIND_LABELS, this.draft.kind, selectKind)}
      <div class="actions">
        ${this.hosted ? nothing : renderButton(__('Undo edit', 'spiderette-game'), () => this.#applyDraft(history.undo(this.draft)), history.canUndo)}
        ${this.hosted ? nothing : renderButton(__('Redo edit', 'spiderette-game'), () => this.#applyDraft(history.redo(this.draft)), history.canRedo)}
        ${renderButton(__('Start over', 'spiderette-game'), () => this.replace(this.draft.kind === 'demo' ? NEW_DEMO : NEW_GAME))}
      </div>
    </div>`;
  }

  #renderTools(): unknown {
    const { notice, toolName } = this;
    const view = this.#tools[toolName].createView(this.#createToolContext());
    const flagged = this.#listProblems().map(({ tool }) => tool);
    const toolTabs = renderTabs(__('Tool', 'spiderette-game'), TOOL_LABELS, toolName, (name) => this.#selectTool(name), flagged);
    const tool = view
      ? html`<p class="note">${view.help}</p>
          ${view.choices}
          <spiderette-editor-canvas .model=${view.canvas}></spiderette-editor-canvas>
          <div class="notice">
            <p role="status">${notice?.text}</p>
            ${notice?.offer ? renderButton(notice.offer.label, notice.offer.accept) : nothing}
          </div>
          ${view.panel}`
      : html`<p class="note">${__('This needs cards to start from.', 'spiderette-game')}</p>
          <div class="actions">${renderButton(__('Lay out the cards', 'spiderette-game'), () => this.#selectTool('Cards'))}</div>`;
    return html`<section class="tools" aria-label=${__('Tools', 'spiderette-game')}>${toolTabs}${tool}</section>`;
  }

  #listProblems(): Problem[] {
    return [...this.#references.broken.map(describeBrokenReference), ...this.problems];
  }

  #renderProblems(): unknown {
    const problems = this.#listProblems();
    const isFirstOfTool = (index: number) => problems.findIndex(({ tool }) => tool === problems[index]?.tool) === index;
    const renderProblem = ({ subject, message, tool }: Problem, index: number) =>
      html`<li>
        <p><b>${subject}:</b> ${message}</p>
        ${tool && isFirstOfTool(index) && tool !== this.toolName && this.draft.kind === 'demo' ? renderButton(sprintf(__('Go to %s', 'spiderette-game'), TOOL_LABELS[tool]), () => this.#selectTool(tool)) : nothing}
      </li>`;
    return html`<ul class="problems" aria-label=${__('Warnings', 'spiderette-game')} aria-live="polite">${problems.map(renderProblem)}</ul>`;
  }

  /** Buttons that convert the state of the previewed game into a demo. */
  #renderCaptureButtons(): unknown {
    const state = this.problems.some(({ isFatal }) => isFatal) ? undefined : this.#previewState;
    const createCaptureHandler = (toolName: ToolName, createDraft: (state: GameState) => Draft) => () => {
      if (state) this.replace(createDraft(state));
      this.toolName = toolName;
    };
    const usePosition = createCaptureHandler('Cards', ({ position }) => startFrom(withKind(this.draft, 'demo'), position));
    // A line is valid only for its own deal, so a random or daily deal is replaced by its number.
    const useMoves = createCaptureHandler('Line', ({ dealNumber, moves }) =>
      withTexts(withKind(this.draft, 'demo'), { deal: String(dealNumber), position: '', moves: moves.join(' '), step: '' }),
    );
    return html`<div class="actions">
      ${renderButton(__('Start from this position', 'spiderette-game'), usePosition, !!state)}
      ${renderButton(__('Record my moves as a line', 'spiderette-game'), useMoves, !!state?.moves.length)}
    </div>`;
  }

  /** Without `group`, renders text fields for the attributes that the tools edit. */
  #renderOptions(group: Group | undefined): unknown {
    const fields = listFields(this.draft.attributes, this.draft.kind, group);
    if (!fields.length) return nothing;
    return html`<details ?open=${group === 'Game'}>
      <summary>${group ? GROUP_LABELS[group] : __('Notation', 'spiderette-game')}</summary>
      <div class="fields">${fields.map((field) => renderField(field, (...change) => this.#changeAttributes(...change)))}</div>
    </details>`;
  }

  #createToolContext(): ToolContext {
    const getDraft = () => this.draft;
    return {
      get draft() {
        return getDraft();
      },
      change: (draft, fieldName) => this.change(draft, fieldName),
      changeLine: (draft, shift) => this.change(draft, undefined, shift),
      showNotice: (notice) => {
        this.notice = notice;
        this.requestUpdate();
      },
      renderProseField: (prose) => this.#renderProseField(prose),
    };
  }

  #renderProseField({ slot, label, text, placeholder, write }: Prose): unknown {
    return html`<slot name=${slot}>
      <textarea
        rows="1"
        aria-label=${label}
        placeholder=${placeholder}
        .value=${live(text)}
        @input=${(event: Event) => this.change(write(this.draft, getInput(event).value), slot)}
      ></textarea>
    </slot>`;
  }

  #selectTool(name: ToolName): void {
    this.toolName = name;
    this.notice = undefined;
  }

  #changeAttributes(attributes: Attributes, fieldName?: string): void {
    this.change({ ...this.draft, attributes }, fieldName);
  }

  #commit(draft: Draft, fieldName?: string): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.#history.record(this.draft, fieldName);
    this.#editedJson = JSON.stringify(toEmbed(draft));
    this.#applyDraft(draft, fieldName);
  }

  #applyDraft(draft: Draft, fieldName?: string): void {
    this.draft = draft;
    this.notice = undefined;
    this.dispatchEvent(new CustomEvent('spiderette-draft', { bubbles: true, detail: { fieldName } }));
  }

  async #checkDraft(): Promise<void> {
    this.#checkController?.abort();
    const { signal } = (this.#checkController = new AbortController());
    this.problems = (await findProblems(this.draft, signal)) ?? this.problems;
  }
}
