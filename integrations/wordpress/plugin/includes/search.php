<?php
/**
 * Site search. WordPress searches a post's source, which includes a board's settings and answers.
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

const MARKUP_PATTERN = '~
	# The comments of a block, and its saved wrapper with the generated description of the cards.
	<!--\s/?wp:spiderette-game/.*?--> | <div\sclass="wp-block-spiderette-game-[^>]*>(?:<p>.*?</p>)?
	# A board written as HTML: its own tags with the diagram, and its answers.
	| <(?:/?|div\s[^>]*)spiderette-[^>]*>(?:<svg.*?</svg>)? | <p\s[^>]*slot="(?:success|wrong)".*?</p>
~sx';

/** The text of a shortcode that a reader sees before answering. A task's captions may reveal its answer. */
function extract_shortcode_prose( string $tag, string $text ): string {
	$embed    = create_embed( parse_settings( $text ) );
	$captions = isset( $embed['attributes']['task'] ) ? array() : array_column( get_array( $embed, 'captions' ), 'text' );
	return implode( ' ', array( get_text( $embed, 'prompt' ), ...$captions ) );
}

/** Whether one of `$terms` occurs in `$post` only as part of the plugin's markup. */
function matches_only_markup( object $post, array $terms ): bool {
	$prose = replace_shortcodes( (string) preg_replace( MARKUP_PATTERN, ' ', $post->post_content ), __NAMESPACE__ . '\extract_shortcode_prose' );
	foreach ( $terms as $term ) {
		$pattern = '/' . preg_quote( remove_accents( $term ), '/' ) . '/iu';
		$matches = fn( string $text ): bool => (bool) preg_match( $pattern, remove_accents( $text ) );
		if ( $matches( $post->post_content ) && ! $matches( "$post->post_title $post->post_excerpt $prose" ) ) {
			return true;
		}
	}
	return false;
}

/** Filters `posts_search`. The dashboard's search is left as it is, so that writers can find their boards. */
function exclude_markup_matches( ?string $search, \WP_Query $query ): ?string {
	global $wpdb;
	$terms = array_filter( (array) $query->get( 'search_terms' ), fn( $term ): bool => '' !== $term && '-' !== $term[0] );
	if ( ! $search || ! $terms || is_admin() ) {
		return $search;
	}
	$conditions = array_map( fn( $term ) => $wpdb->prepare( 'post_content LIKE %s', '%' . $wpdb->esc_like( $term ) . '%' ), $terms );
	$candidates = $wpdb->get_results(
		"SELECT ID, post_title, post_excerpt, post_content FROM $wpdb->posts
		WHERE post_type <> 'revision' AND post_content LIKE '%spiderette%' AND (" . implode( ' OR ', $conditions ) . ')'
	);
	$ids        = array_column( array_filter( $candidates, fn( $post ): bool => matches_only_markup( $post, $terms ) ), 'ID' );
	return $ids ? "$search AND $wpdb->posts.ID NOT IN (" . implode( ',', array_map( 'absint', $ids ) ) . ')' : $search;
}
