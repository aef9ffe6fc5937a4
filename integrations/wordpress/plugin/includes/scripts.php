<?php
/**
 * The scripts, which the site serves itself.
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

const GAME_SCRIPT     = 'spiderette-game';
const LANGUAGE_SCRIPT = 'spiderette-game-language';
const BLOCKS_SCRIPT   = 'spiderette-game-blocks';
const EDITOR_SCRIPT   = 'spiderette-game-editor';
const READER_STYLE    = 'spiderette-game-reader';

/** The URL of a file in build/. */
function get_build_url( string $path ): string {
	return plugins_url( "build/$path", PLUGIN_FILE );
}

/** Registers the blocks' script. It loads the other two into the editor's canvas, which may be an iframe. */
function register_scripts(): void {
	$packages = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-i18n' );
	$canvas   = array(
		'game'   => add_query_arg( 'ver', VERSION, get_build_url( 'spiderette-game.js' ) ),
		'editor' => add_query_arg( 'ver', VERSION, get_build_url( 'editor.js' ) ),
	);
	wp_register_script( BLOCKS_SCRIPT, get_build_url( 'blocks.js' ), $packages, VERSION, true );
	wp_add_inline_script( BLOCKS_SCRIPT, 'var spideretteGameScripts = ' . wp_json_encode( $canvas ) . ';', 'before' );
	wp_add_inline_script( BLOCKS_SCRIPT, 'var spideretteGameTimeZone = ' . wp_json_encode( get_site_time_zone() ) . ';', 'before' );
	wp_set_script_translations( BLOCKS_SCRIPT, 'spiderette-game' );
	wp_register_script( EDITOR_SCRIPT, get_build_url( 'editor.js' ), array(), VERSION, true );
	wp_set_script_translations( EDITOR_SCRIPT, 'spiderette-game' );
}

/** WordPress prints translations only for the scripts that it loads itself, which the editor's is not. */
function add_editor_translations(): void {
	wp_add_inline_script( BLOCKS_SCRIPT, (string) wp_scripts()->print_translations( EDITOR_SCRIPT, false ), 'before' );
}

/** The site's time zone. An offset of whole hours becomes its IANA name, whose sign is inverted. */
function get_site_time_zone(): string {
	$zone = wp_timezone_string();
	if ( ! preg_match( '/^([+-]\d\d):00$/', $zone, $offset ) ) {
		return $zone;
	}
	return (int) $offset[1] ? sprintf( 'Etc/GMT%+d', -(int) $offset[1] ) : 'UTC';
}

/** An attribute's value, with the site's own zone for `time-zone="site"`. */
function resolve_setting( string $name, string $value ): string {
	return 'time-zone' === $name && 'site' === strtolower( trim( $value ) ) ? get_site_time_zone() : $value;
}

/** Hides a board with an invalid setting, and a companion without a game, from those who cannot correct them. */
function hide_errors_from_readers(): void {
	$can_edit = is_singular() ? current_user_can( 'edit_post', get_queried_object_id() ) : current_user_can( 'edit_others_posts' );
	if ( $can_edit || wp_style_is( READER_STYLE ) ) {
		return;
	}
	wp_register_style( READER_STYLE, false, array(), VERSION );
	wp_add_inline_style( READER_STYLE, ':is(spiderette-game,spiderette-rules,spiderette-stats,spiderette-calendar,spiderette-keys,spiderette-daily-number):state(error){display:none!important}' );
	wp_enqueue_style( READER_STYLE );
}

/** The primary subtag of a locale or language tag, which is safe in a file name. */
function get_language( string $locale ): string {
	return sanitize_key( preg_split( '/[_-]/', $locale )[0] );
}

/** Enqueues the game script, and the locale script if the site's language is shipped. */
function enqueue_game(): void {
	$language = 'locales/' . get_language( get_locale() ) . '.js';
	if ( is_file( dirname( PLUGIN_FILE ) . "/build/$language" ) ) {
		wp_enqueue_script( LANGUAGE_SCRIPT, get_build_url( $language ), array(), VERSION, true );
	}
	wp_enqueue_script( GAME_SCRIPT, get_build_url( 'spiderette-game.js' ), array(), VERSION, true );
	hide_errors_from_readers();
	// In-place paging, from WordPress 6.5, runs no classic script. This makes it load a page that has a board in full.
	if ( function_exists( 'wp_interactivity_config' ) ) {
		wp_interactivity_config( 'core/router', array( 'clientNavigationDisabled' => true ) );
	}
}

/** Defers the reader's scripts. WordPress has an option for that only from 6.3. */
function defer_script( string $tag, string $handle ): string {
	return in_array( $handle, array( GAME_SCRIPT, LANGUAGE_SCRIPT ), true ) ? str_replace( ' src=', ' defer src=', $tag ) : $tag;
}

/** Enqueues the script for boards written as HTML. `$content` may be null after another plugin's filter. */
function enqueue_for_html_boards( ?string $content ): ?string {
	$board = '/<(?:(?:div|span)\s[^>]*\bclass=(?:["\'](?:[^"\']*\s)?)?)?spiderette-(?:game|rules|stats|calendar|keys|daily-number)[\s"\'>]/i';
	if ( ! is_summary() && preg_match( $board, (string) $content ) ) {
		enqueue_game();
	}
	return $content;
}
