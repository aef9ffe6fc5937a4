import { computed, untracked } from '@preact/signals-core';
import { html, render } from 'lit';
import { readConfig } from '../../attributes/config.ts';
import { AttributeError } from '../../attributes/game-config.ts';
import type { AttributeValues } from '../../attributes/definitions.ts';
import { getRulesKey, rulesFor, TOGGLE_NAMES, type RuleSet } from '../../engine/rules.ts';
import { getRuleSet } from '../../game/lifecycle.ts';
import { findTarget, listScopes } from '../../platform/find-target.ts';
import { findNearestLang, watchLanguage } from '../../platform/language.ts';
import { adoptStyles } from '../../platform/styles.ts';
import { en } from '../../text/locales/en.ts';
import { addEnglishStrings, createTranslator, loadLocale, type Translate } from '../../text/translate.ts';
import baseStyles from '../../ui/common/base.css?inline';
import commonStyles from '../../ui/common/common.css?inline';
import { requestUi } from '../../ui/context.ts';
import type { Ui } from '../../ui/ui.ts';
import { ignoreLoadError } from '../../util/module-load-error.ts';
import type { Companion, CompanionDelegate } from './companion.ts';

addEnglishStrings(en);

/** What a companion shows. */
export interface Subject {
  readonly t: Translate;
  readonly ruleSet: RuleSet;
  /** The element's own attributes. */
  readonly values: AttributeValues;
  /** The game that the element follows, if any. */
  readonly ui?: Ui;
}

interface CompanionModel<Content> {
  readonly content?: Content;
  /** Why there is no content. */
  readonly error?: string;
}

/** With one of these and no `for`, an element follows no game. */
const STANDALONE_INPUTS = ['variant', ...TOGGLE_NAMES, 'storage', 'timeZone'] as const;

/** The rules of a board. An effect that calls this reruns when they change, and not at each move. */
function selectRuleSet({ session: { store } }: Ui): RuleSet | undefined {
  const ruleSetKey = computed(() => {
    const ruleSet = getRuleSet(store.state);
    return ruleSet && ruleSet.variant + getRulesKey(ruleSet.rules);
  });
  return ruleSetKey.value ? untracked(() => getRuleSet(store.state)) : undefined;
}

/** The element's own `variant` replaces the game's rules, and its own toggles override them. */
function resolveRuleSet(own: RuleSet, values: AttributeValues, ui?: Ui): RuleSet {
  const followed = ui && !values.variant && selectRuleSet(ui);
  if (!followed) return own;
  const toggles = TOGGLE_NAMES.map((name) => [name, values[name] ?? followed.rules[name]] as const);
  return { variant: followed.variant, rules: rulesFor(followed.variant, Object.fromEntries(toggles)) };
}

/** Finds a companion's subject, and renders its content or an error. */
export abstract class CompanionView<Element extends Companion, Content> implements CompanionDelegate {
  protected readonly element: Element;
  protected readonly styles: readonly string[] = [];
  readonly #states: CustomStateSet;
  #stopListening?: () => void;

  constructor(element: Element) {
    this.element = element;
    this.#states = element.attachInternals().states;
  }

  connect(): void {
    const { element } = this;
    adoptStyles(element.renderRoot as ShadowRoot, [baseStyles, commonStyles, ...this.styles]);
    const root = element.getRootNode();
    const update = () => element.requestUpdate();
    const updateLanguage = () => {
      void loadLocale(findNearestLang(element))?.catch(ignoreLoadError);
      update();
    };
    const stopWatchingLanguage = watchLanguage(element, updateLanguage);
    // At the root, to find a game that is added later too.
    root.addEventListener('spiderette-start', update, true);
    this.#stopListening = () => {
      stopWatchingLanguage();
      root.removeEventListener('spiderette-start', update, true);
    };
    updateLanguage();
  }

  disconnect(): void {
    this.#stopListening?.();
  }

  selectModel(): CompanionModel<Content> {
    const t = createTranslator(findNearestLang(this.element), this.element.strings);
    try {
      const { values, ruleSet } = readConfig(this.element);
      const id = this.#targetId;
      const isStandalone = !id && STANDALONE_INPUTS.some((name) => values[name] !== undefined);
      const ui = isStandalone ? undefined : this.findGame();
      if (id && !ui) return { error: t('noGame', { id }) };
      return { content: this.selectContent({ t, values, ui, ruleSet: resolveRuleSet(ruleSet, values, ui) }) };
    } catch (error) {
      if (!(error instanceof AttributeError)) throw error;
      return { error: t('badAttribute', { attribute: error.attribute, reason: error.reason }) };
    }
  }

  applyModel({ content, error }: CompanionModel<Content>): void {
    this.#states[error ? 'add' : 'delete']('error');
    render(content === undefined ? renderError(error) : this.renderContent(content), this.element.renderRoot);
  }

  waitUntilReady(): Promise<unknown> {
    return Promise.resolve();
  }

  /** Throws an `AttributeError` for an invalid attribute of the view's own. */
  protected abstract selectContent(subject: Subject): Content;

  protected abstract renderContent(content: Content): unknown;

  /** The game that `for` names. Without `for`, the first full game, or else one that has yet to start. */
  protected findGame(): Ui | undefined {
    const { element } = this;
    const id = this.#targetId;
    const scopes = id ? [findTarget(element, id) ?? []].flat() : listScopes(element);
    // The id may be on a div that a game is mounted in.
    const candidates = scopes.flatMap((scope) => [scope as HTMLElement, ...scope.querySelectorAll('spiderette-game')]);
    const games = candidates.flatMap((each) => (each.localName === 'spiderette-game' && requestUi(each, element)) || []);
    return games.find(({ session }) => id || session.fullGame) ?? games.find(({ session }) => !session.config);
  }

  get #targetId(): string {
    return String(this.element.for ?? '').trim();
  }
}

export const renderError = (message?: string): unknown => message && html`<p part="error" .textContent=${message}></p>`;
