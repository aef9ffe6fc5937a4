import { listShortcuts, renderShortcuts, type Shortcut } from '../../ui/dialogs/keys.ts';
import shortcutStyles from '../../ui/dialogs/keys.css?inline';
import { CompanionView, type Subject } from '../companion/companion-view.ts';
import type { SpideretteKeys } from './keys.ts';

export class KeysView extends CompanionView<SpideretteKeys, Shortcut[]> {
  protected override readonly styles = [shortcutStyles];

  protected selectContent({ t, ruleSet, ui }: Subject): Shortcut[] {
    return listShortcuts(t, ruleSet.rules, ui);
  }

  protected renderContent(shortcuts: Shortcut[]): unknown {
    return renderShortcuts(shortcuts);
  }
}
