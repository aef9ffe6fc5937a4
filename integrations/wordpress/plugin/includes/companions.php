<?php
/**
 * The HTML of the elements that go with a game: the rules, statistics, calendar, keys and today's deal number.
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

/** The steps as HTML, from the plugin's own files. They cover each variant's own rules, alone and compared. */
function render_rules_content( array $attributes ): string {
	if ( isset( $attributes['for'] ) || array_intersect( array_keys( $attributes ), get_element_metadata( 'toggleAttributes' ) ) ) {
		return '';
	}
	$directory = dirname( PLUGIN_FILE ) . '/build/rules';
	$path      = "$directory/" . get_language( $attributes['lang'] ?? get_locale() ) . '.json';
	$table     = wp_json_file_decode( is_file( $path ) ? $path : "$directory/en.json", array( 'associative' => true ) );
	$get_name  = fn( string $attribute ): string => strtolower( trim( $attributes[ $attribute ] ?? '' ) );
	return $table[ $get_name( 'variant' ) ][ $get_name( 'compare' ) ] ?? '';
}

/** The element `spiderette-$name`, with those of `$settings` that it takes. */
function render_companion( string $name, array $settings ): string {
	if ( is_summary() ) {
		return '';
	}
	enqueue_game();
	$attributes = array();
	foreach ( array_intersect( array_keys( $settings ), get_element_metadata( 'companionAttributes' )[ $name ] ) as $attribute ) {
		$attributes[ $attribute ] = resolve_setting( $attribute, get_text( $settings, $attribute ) );
	}
	if ( '' === ( $attributes['for'] ?? null ) ) {
		unset( $attributes['for'] );
	}
	$content = '';
	if ( 'rules' === $name ) {
		// The text that is sent has to be that of the rules that the element shows.
		$attributes += isset( $attributes['for'] ) ? array() : array( 'variant' => 'spiderette' );
		$content     = render_rules_content( $attributes );
	}
	if ( 'daily-number' !== $name ) {
		$attributes['style'] = 'display:block;min-height:' . ( get_element_metadata( 'companionHeights' )[ $name ] ?? '0' );
	}
	return render_tag( "spiderette-$name", $attributes, $content );
}
