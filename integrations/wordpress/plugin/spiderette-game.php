<?php
/**
 * Plugin Name:       Spiderette Game
 * Description:       Blocks for Spider, Klondike, Spiderette and Spidike solitaire: a full game, its rules, live demos and puzzles, statistics and a daily calendar.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       spiderette-game
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

const VERSION     = '{{version}}';
const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/scripts.php';
require __DIR__ . '/includes/markup.php';
require __DIR__ . '/includes/companions.php';
require __DIR__ . '/includes/blocks.php';
require __DIR__ . '/includes/shortcode-syntax.php';
require __DIR__ . '/includes/shortcodes.php';
require __DIR__ . '/includes/search.php';

add_action( 'init', __NAMESPACE__ . '\register_scripts' );
add_action( 'init', __NAMESPACE__ . '\register_blocks' );
add_action( 'init', __NAMESPACE__ . '\register_shortcodes' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\add_editor_translations' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\defer_script', 10, 2 );
add_filter( 'the_content', __NAMESPACE__ . '\enqueue_for_html_boards', 20 );
add_filter( 'no_texturize_tags', __NAMESPACE__ . '\exclude_from_texturizing' );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_shortcode', 10, 4 );
add_filter( 'posts_search', __NAMESPACE__ . '\exclude_markup_matches', 10, 2 );
// Priority 9 is before `wp_kses` on saving. On rendering it is after the blocks, and before `wptexturize` and `wpautop`.
add_filter( 'content_save_pre', __NAMESPACE__ . '\escape_shortcode_values', 9 );
add_filter( 'the_content', __NAMESPACE__ . '\encode_shortcodes', 9 );
add_filter( 'widget_text_content', __NAMESPACE__ . '\encode_shortcodes', 9 );
add_filter( 'widget_block_content', __NAMESPACE__ . '\encode_shortcodes', 9 );
add_filter( 'excerpt_allowed_blocks', __NAMESPACE__ . '\allow_in_excerpts' );
