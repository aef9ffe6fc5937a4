import { toAttributeName, type AttributeInputs } from '../../attributes/definitions.ts';
import type { RuleDemo } from '../../rulebook/demo.ts';
import { buildRulebook, PART_STYLES } from '../../rulebook/markup.ts';
import { createRulebook, parseComparison, type Rulebook } from '../../rulebook/rulebook.ts';
import type { Strings } from '../../text/locales/en.ts';
import { CompanionView, type Subject } from '../companion/companion-view.ts';
import rulesStyles from './rules.css?inline';
import type { SpideretteRules } from './rules.ts';

const partStyles = Object.entries(PART_STYLES).map(([part, declarations]) => `[part='${part}']{${declarations}}`);

interface RulesModel {
  readonly rulebook: Rulebook;
  readonly appearance: AttributeInputs;
  readonly strings?: Partial<Strings>;
}

function createElement(tag: string, attributes: Record<string, string>, children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function createDemo({ inputs, captions }: RuleDemo, height: string, { appearance, strings }: RulesModel): HTMLElement {
  const entries = Object.entries({ ...inputs, ...appearance }).filter(([, value]) => value != null);
  const attributes = Object.fromEntries(entries.map(([name, value]) => [toAttributeName(name), String(value)]));
  const items = captions.map((caption) => createElement('li', {}, [caption]));
  const demo = createElement('spiderette-game', { ...attributes, part: 'demo', 'data-rule-demo': '' }, [
    createElement('ol', { slot: 'captions', hidden: '' }, items),
  ]);
  demo.style.setProperty('--demo-height', height);
  return Object.assign(demo, { strings });
}

export class RulesView extends CompanionView<SpideretteRules, RulesModel> {
  protected override readonly styles = [partStyles.join(''), rulesStyles];

  override waitUntilReady(): Promise<unknown> {
    return Promise.all([...this.element.renderRoot.querySelectorAll('spiderette-game')].map((demo) => demo.ready));
  }

  protected selectContent({ t, ruleSet, values, ui }: Subject): RulesModel {
    return {
      rulebook: createRulebook(t, ruleSet, parseComparison(this.element.compare)),
      appearance: {
        theme: values.theme ?? ui?.session.config?.values.theme,
        fourColor: values.fourColor ?? (ui?.session.settings.values.fourColor || undefined),
      },
      strings: this.element.strings,
    };
  }

  /** The content changes only with the rules or the language, so it is built anew each time. */
  protected renderContent(model: RulesModel): unknown {
    return buildRulebook<HTMLElement>(model.rulebook, {
      createPart: (tag, part, children, attributes) => createElement(tag, { part, ...attributes }, children),
      createDemo: (demo, height) => createDemo(demo, height, model),
    });
  }
}
