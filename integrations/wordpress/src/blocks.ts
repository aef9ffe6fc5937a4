// Registers the blocks. PHP renders them, so the saved HTML is used only in feeds and when the plugin is inactive.
import { useBlockProps } from '@wordpress/block-editor';
import { registerBlockType } from '@wordpress/blocks';
import { createElement as h } from '@wordpress/element';
import calendar from '../plugin/blocks/calendar/block.json';
import demo from '../plugin/blocks/demo/block.json';
import game from '../plugin/blocks/game/block.json';
import rules from '../plugin/blocks/rules/block.json';
import stats from '../plugin/blocks/stats/block.json';
import { createCompanionBlock } from './companion-block.ts';
import { DemoBlock } from './demo-block.ts';
import { GameBlock } from './game-block.ts';
import { RulesBlock } from './rules-block.ts';
import type { StoredBoard } from './stored-board.ts';

const saveFallback = ({ attributes }: { attributes: StoredBoard }) =>
  h('div', { ...useBlockProps.save(), dangerouslySetInnerHTML: { __html: attributes.fallback ?? '' } });
const saveNothing = () => null;

registerBlockType(game, { edit: GameBlock, save: saveFallback });
registerBlockType(demo, { edit: DemoBlock, save: saveFallback });
registerBlockType(rules, { edit: RulesBlock, save: saveNothing });
registerBlockType(stats, { edit: createCompanionBlock('spiderette-stats'), save: saveNothing });
registerBlockType(calendar, { edit: createCompanionBlock('spiderette-calendar'), save: saveNothing });
