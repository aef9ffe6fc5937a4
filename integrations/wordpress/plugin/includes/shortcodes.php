<?php
/**
 * The shortcodes, for the Classic editor and page builders.
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

/** The default `height`, in pixels. Only the script can compute a demo's exact height. */
const DEMO_HEIGHT = 300;

const SHORTCODE_TAGS = array( 'spiderette', 'spiderette_rules', 'spiderette_stats', 'spiderette_calendar', 'spiderette_keys', 'spiderette_daily_number' );

/** Registers the tags. `render_shortcode` renders them, because a callback gets only WordPress's reading of the settings. */
function register_shortcodes(): void {
	foreach ( SHORTCODE_TAGS as $tag ) {
		add_shortcode( $tag, '__return_empty_string' );
	}
}

/**
 * Filters `pre_do_shortcode_tag`.
 *
 * @param false|string $output      Another filter's output, if any.
 * @param string       $tag         The shortcode's tag.
 * @param array|string $wp_settings Unused.
 * @param array        $parts       The match of `get_shortcode_regex`, whose group 3 is the settings.
 * @return false|string
 */
function render_shortcode( $output, string $tag, $wp_settings, array $parts ) {
	if ( false !== $output || ! in_array( $tag, SHORTCODE_TAGS, true ) ) {
		return $output;
	}
	$settings = parse_settings( $parts[3] );
	if ( 'spiderette' === $tag ) {
		return render_board_shortcode( $settings );
	}
	$name = str_replace( array( 'spiderette_', '_' ), array( '', '-' ), $tag );
	$html = render_companion( $name, $settings );
	// The number is part of a sentence.
	return 'daily-number' === $name ? $html : wrap_in_div( $html . render_unused_note( array_diff( array_keys( $settings ), get_element_metadata( 'companionAttributes' )[ $name ] ) ) );
}

/** Tells writers of the settings that a shortcode does not take. */
function render_unused_note( array $names ): string {
	/* translators: %s: the names of settings in a shortcode. */
	return $names ? render_writer_note( sprintf( __( 'The shortcode does not use: %s', 'spiderette-game' ), implode( ', ', $names ) ) ) : '';
}

/** `wpautop` skips a div, but wraps an unknown tag in a paragraph. */
function wrap_in_div( string $html ): string {
	return $html ? "<div>$html</div>" : '';
}

/** Builds an embed from settings, and lists unrecognized names under `unknown`. */
function create_embed( array $settings ): array {
	$embed = array( 'unknown' => array() );
	foreach ( $settings as $name => $value ) {
		if ( in_array( $name, get_element_metadata( 'attributes' ), true ) ) {
			$embed['attributes'][ $name ] = resolve_setting( $name, preg_replace( '~<br\s*/?>~i', ' ', $value ) );
		} elseif ( preg_match( '/^(caption|highlight)-?(\d{1,3})$/', $name, $part ) ) {
			$embed['captions'][ (int) $part[2] ][ 'caption' === $part[1] ? 'text' : 'highlight' ] = $value;
		} elseif ( preg_match( '/^wrong(?:-(.+))?$/', $name, $part ) ) {
			$embed['wrong'][] = array(
				'move' => $part[1] ?? '',
				'text' => $value,
			);
		} elseif ( in_array( $name, array( 'prompt', 'success', 'height' ), true ) ) {
			$embed[ $name ] = $value;
		} else {
			$embed['unknown'][] = $name;
		}
	}
	if ( isset( $embed['captions'] ) ) {
		// A skipped step gets a blank caption. Only step 0 may be omitted.
		$steps              = range( isset( $embed['captions'][0] ) ? 0 : 1, max( array_keys( $embed['captions'] ) ) );
		$embed['captions'] += array_fill_keys( $steps, array() );
		ksort( $embed['captions'] );
	}
	return $embed;
}

/** Renders a game or a demo. Users who can edit the post also see the unrecognized settings. */
function render_board_shortcode( array $settings ): string {
	$embed   = create_embed( $settings );
	$is_demo = is_demo( get_array( $embed, 'attributes' ) );
	if ( is_summary() ) {
		return render_summary( $is_demo );
	}
	$html = render_board( $embed, array(), $is_demo ? absint( $embed['height'] ?? DEMO_HEIGHT ) : 0 );
	return wrap_in_div( $html . render_unused_note( $embed['unknown'] ) );
}
