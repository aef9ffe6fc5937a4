import type { PropertyName } from '../attributes/definitions.ts';
import type { RuleSet } from '../engine/rules.ts';
import type { Game } from '../game/game.ts';
import type { SettingValues } from '../session/settings.ts';
import { requestUi } from '../ui/context.ts';

export type PropertyChange = [name: PropertyName, value: string | boolean];

export interface ChoiceListener {
  readonly onSettings: (changes: PropertyChange[]) => void;
  /** `deal` is the value of the `deal` attribute that gives this game, or empty for a random one. */
  readonly onGame: (ruleSet: RuleSet, deal: string) => void;
}

const toProperties = ({
  oneTap,
  fairHints,
  deals,
  ...booleans
}: SettingValues): Partial<Record<PropertyName, string | boolean>> => ({
  ...booleans,
  tap: oneTap ? 'move' : 'select',
  hints: fairHints ? 'fair' : 'best',
  winnable: deals === 'winnable',
  easy: deals === 'easy',
});

function toDealAttribute({ isRandom, day, dealtOn, dealNumber }: Game): string {
  if (day) return day === dealtOn ? 'daily' : day;
  return isRandom ? '' : String(dealNumber ?? '');
}

/** Reports the settings and games of an upgraded `board` as attributes. That includes changes caused by its own attributes. */
export function watchPlayerChoices(board: Element, { onSettings, onGame }: ChoiceListener): void {
  const session = requestUi(board, board.ownerDocument.body)?.session;
  if (!session) throw new TypeError('watchPlayerChoices() needs an upgraded <spiderette-game>.');
  const { settings, store } = session;

  let properties = toProperties(settings.values);
  settings.changed.subscribe(() => {
    const previous = properties;
    properties = toProperties(settings.values);
    onSettings((Object.entries(properties) as PropertyChange[]).filter(([name, value]) => value !== previous[name]));
  });

  let gameId = store.game?.id;
  board.addEventListener('spiderette-start', () => {
    const { game } = store;
    if (!game || game.id === gameId || session.demo) return;
    gameId = game.id;
    onGame(game, toDealAttribute(game));
  });
}
