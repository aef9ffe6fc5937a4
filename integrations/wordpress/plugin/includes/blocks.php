<?php
/**
 * The blocks.
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

/** Registers each block from its block.json. */
function register_blocks(): void {
	$renderers = array(
		'game' => __NAMESPACE__ . '\render_board_block',
		'demo' => __NAMESPACE__ . '\render_demo_block',
	);
	foreach ( array( 'rules', 'stats', 'calendar' ) as $name ) {
		$renderers[ $name ] = fn( array $attributes ): string => wrap_in_block( render_companion( $name, array( 'for' => get_text( $attributes, 'for' ) ) + get_array( $attributes, 'settings' ) ) );
	}
	foreach ( $renderers as $name => $render ) {
		register_block_type( dirname( PLUGIN_FILE ) . "/blocks/$name", array( 'render_callback' => $render ) );
	}
}

/** Wraps safe HTML in the block's own classes. */
function wrap_in_block( string $html ): string {
	return $html ? sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), $html ) : '';
}

/** Renders a game or demo block. `$saved` describes a demo's cards, and contains no answer. */
function render_board_block( array $attributes, string $saved ): string {
	$embed = get_array( $attributes, 'embed' );
	if ( ! is_summary() ) {
		return wrap_in_block( render_board( $embed, get_array( $attributes, 'standIn' ) ) );
	}
	$is_demo = is_demo( get_array( $embed, 'attributes' ) );
	return ( $is_demo && ! doing_filter( 'get_the_excerpt' ) ? wp_kses_post( $saved ) : '' ) . render_summary( $is_demo );
}

/** A demo without cards would be an empty table, or a full game, so readers get nothing. */
function render_demo_block( array $attributes, string $saved ): string {
	$board    = get_array( get_array( $attributes, 'embed' ), 'attributes' );
	$is_empty = isset( $board['position'] ) ? '' === trim( get_text( $board, 'position' ), '-/ ' ) : ! is_demo( $board ) && ! isset( $board['deal'] );
	return $is_empty ? wrap_in_block( render_writer_note( __( 'This demo has no cards yet.', 'spiderette-game' ) ) ) : render_board_block( $attributes, $saved );
}

/** Without this, a post that contains only a board has an empty excerpt. */
function allow_in_excerpts( array $names ): array {
	return array_merge( $names, array( 'spiderette-game/game', 'spiderette-game/demo' ) );
}
