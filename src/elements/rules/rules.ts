import type { AttributeInputs } from '../../attributes/definitions.ts';
import { LazyModule } from '../../util/lazy-module.ts';
import { Companion, type CompanionDelegate } from '../companion/companion.ts';

export const rulesModule = new LazyModule(() => import('./rules-view.ts'));

/**
 * A game's rules as numbered steps, each with a live demo, in the page's own font and colour.
 *
 * @element spiderette-rules
 * @csspart steps - The list of steps.
 * @csspart step - Each step. Its `data-rule` is the property name of the toggle that it explains.
 * @csspart heading - Each step's number and title.
 * @csspart text - The sentences that state a rule.
 * @csspart name - Each game's name in a comparison.
 * @csspart figure - The box around each demo.
 * @csspart demo - Each demo, which is a `<spiderette-game>`.
 * @csspart note - What a comparison says when no rule differs.
 */
export class SpideretteRules extends Companion {
  static {
    this.defineInputs(['compare', 'theme', 'fourColor']);
  }

  /**
   * A variant. Only the rules that differ from that variant's show, side by side.
   * @attr compare
   */
  declare compare?: AttributeInputs['variant'];

  /**
   * The `theme` of the demos. The default is the game's.
   * @attr theme
   */
  declare theme?: AttributeInputs['theme'];

  /**
   * Blue diamonds and green clubs in the demos. The default is the game's.
   * @attr four-color
   */
  declare fourColor?: boolean | string | null;

  /** @internal */
  protected async createView(): Promise<CompanionDelegate> {
    return new (await rulesModule.load()).RulesView(this);
  }
}
