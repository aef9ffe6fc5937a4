<?php
/**
 * The HTML of a board. Any writer can put anything in a block or shortcode, so every value is escaped here.
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

/** The tags and attributes allowed in a caption or an answer. */
const ALLOWED_PROSE_TAGS = array(
	'a'      => array(
		'href'   => true,
		'rel'    => true,
		'target' => true,
	),
	'b'      => array(),
	'br'     => array(),
	'code'   => array(),
	'em'     => array(),
	'i'      => array(),
	's'      => array(),
	'strong' => array(),
);

/** A value from build/element.json: `attributes` or another key of `ELEMENT_METADATA`. */
function get_element_metadata( string $name ): array {
	static $metadata = null;
	$metadata      ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/build/element.json', array( 'associative' => true ) );
	return $metadata[ $name ];
}

/** The scalar at `$key` as a string, or an empty string. */
function get_text( array $values, string $key ): string {
	return is_scalar( $values[ $key ] ?? null ) ? (string) $values[ $key ] : '';
}

/** The array at `$key`, or an empty array. */
function get_array( array $values, string $key ): array {
	return is_array( $values[ $key ] ?? null ) ? $values[ $key ] : array();
}

/** Wraps escaped `$html` in an element. Attribute names must be trusted. Null values are omitted. */
function render_tag( string $name, array $attributes, string $html = '' ): string {
	$serialized = '';
	foreach ( array_filter( $attributes, 'is_string' ) as $attribute => $value ) {
		$serialized .= sprintf( ' %s="%s"', $attribute, escape_shortcodes( esc_attr( $value ) ) );
	}
	return 'img' === $name ? "<img$serialized>" : "<$name$serialized>$html</$name>";
}

/** WordPress runs shortcodes over what a block has rendered. */
function escape_shortcodes( string $html ): string {
	return str_replace( '[', '&#91;', $html );
}

/** Removes all markup except links and emphasis, and balances the tags. */
function sanitize_rich_text( string $html ): string {
	return escape_shortcodes( force_balance_tags( wp_kses( $html, ALLOWED_PROSE_TAGS ) ) );
}

/** `wptexturize` would change notation in a caption, such as `1-2x2`. */
function exclude_from_texturizing( array $tags ): array {
	return array_merge( $tags, array( 'spiderette-game', 'spiderette-rules' ) );
}

/** A message for those who can edit the current post, or else an empty string. */
function render_writer_note( string $text ): string {
	$post_id = get_the_ID();
	if ( is_summary() || ! ( $post_id ? current_user_can( 'edit_post', $post_id ) : current_user_can( 'edit_theme_options' ) ) ) {
		return '';
	}
	/* translators: %s: a message about a mistake in a block or shortcode. */
	return render_tag( 'p', array(), escape_shortcodes( esc_html( sprintf( __( 'Only writers see this. %s', 'spiderette-game' ), $text ) ) ) );
}

/** Whether an excerpt or a feed is being rendered, where no script runs and `hidden` is ignored. */
function is_summary(): bool {
	return is_feed() || doing_filter( 'get_the_excerpt' );
}

/** One box of a placeholder. Its style cannot contain a URL, and its SVG is in an `img`, which runs no script. */
function render_placeholder_box( array $box ): string {
	$style      = get_text( $box, 'style' );
	$attributes = array(
		'style'  => preg_match( '~^(?!.*url)[a-z0-9 :;,.%()*/+!#-]*$~iD', $style ) ? $style : null,
		'hidden' => isset( $box['hidden'] ) ? '' : null,
	);
	if ( isset( $box['picture'] ) ) {
		$attributes['src'] = 'data:image/svg+xml;base64,' . get_text( $box, 'picture' );
		$attributes['alt'] = get_text( $box, 'description' );
		return render_tag( 'img', $attributes );
	}
	$html = '';
	foreach ( get_array( $box, 'children' ) as $child ) {
		$html .= is_array( $child ) ? render_placeholder_box( $child ) : sanitize_rich_text( (string) $child );
	}
	return render_tag( 'div', $attributes, $html );
}

/** The prompt, captions and answers. They are hidden until the board shows them. */
function render_prose( array $embed ): string {
	$hidden = array( 'hidden' => '' );
	$items  = '';
	foreach ( array_filter( get_array( $embed, 'captions' ), 'is_array' ) as $caption ) {
		$highlight = get_text( $caption, 'highlight' );
		$items    .= render_tag( 'li', array( 'data-highlight' => '' === $highlight ? null : $highlight ), sanitize_rich_text( get_text( $caption, 'text' ) ) );
	}
	$html = $items ? render_tag( 'ol', array( 'slot' => 'captions' ) + $hidden, $items ) : '';
	foreach ( array( 'prompt', 'success' ) as $name ) {
		if ( '' !== get_text( $embed, $name ) ) {
			$html .= render_tag( 'p', array( 'slot' => $name ) + $hidden, sanitize_rich_text( get_text( $embed, $name ) ) );
		}
	}
	foreach ( array_filter( get_array( $embed, 'wrong' ), 'is_array' ) as $answer ) {
		$slot  = array(
			'slot'      => 'wrong',
			'data-move' => get_text( $answer, 'move' ),
		);
		$html .= render_tag( 'p', $slot + $hidden, sanitize_rich_text( get_text( $answer, 'text' ) ) );
	}
	return $html;
}

/**
 * A live board, with a placeholder that reserves its space until the script runs.
 *
 * @param array $embed       Its `attributes`, `prompt`, `captions`, `success` and `wrong`.
 * @param array $placeholder A demo's placeholder, from the block editor.
 * @param int   $min_height  In pixels, for a demo without a placeholder.
 */
function render_board( array $embed, array $placeholder = array(), int $min_height = 0 ): string {
	enqueue_game();
	$raw        = get_array( $embed, 'attributes' );
	$attributes = array();
	foreach ( array_intersect( array_keys( $raw ), get_element_metadata( 'attributes' ) ) as $name ) {
		$attributes[ $name ] = get_text( $raw, $name );
	}
	$noscript = $placeholder ? '' : render_tag( 'noscript', array(), esc_html__( 'This card table needs JavaScript.', 'spiderette-game' ) );
	if ( ! is_demo( $attributes ) ) {
		$placeholder = get_element_metadata( 'gamePlaceholder' );
	}
	$attributes['style'] = "display:grid;grid-template-columns:minmax(0,1fr);min-height:{$min_height}px";

	// Paint containment clips the placeholder, whatever styles it has.
	$wrapper = render_tag( 'div', array( 'style' => 'contain:paint' ), render_placeholder_box( $placeholder ) );
	return render_tag( 'spiderette-game', $attributes, $wrapper . $noscript . render_prose( $embed ) );
}

/** Whether the attributes make the board a demo. */
function is_demo( array $attributes ): bool {
	return (bool) array_intersect( array_keys( $attributes ), get_element_metadata( 'demoAttributes' ) );
}

/** The line that replaces a board in an excerpt or a feed, with a link to the post. */
function render_summary( bool $is_demo ): string {
	$text = $is_demo ? __( 'Try these cards on the page.', 'spiderette-game' ) : __( 'Play solitaire on the page.', 'spiderette-game' );
	return render_tag( 'p', array(), render_tag( 'a', array( 'href' => esc_url( (string) get_permalink() ) ), esc_html( $text ) ) );
}
