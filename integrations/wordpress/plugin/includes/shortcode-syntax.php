<?php
/**
 * Reads the plugin's shortcodes as writers type them. WordPress's own parser fails on line breaks, links and `<`.
 *
 * @package SpideretteGame
 */

namespace SpideretteGame;

defined( 'ABSPATH' ) || exit;

/** Captures a shortcode's tag and settings, which may contain pairs of brackets. It skips comments, where blocks keep their data. */
const SHORTCODE_PATTERN = '~<!--.*?-->(*SKIP)(*FAIL)|(?<!\[)\[(spiderette(?:_rules|_stats|_calendar|_keys|_daily_number)?)(?![\w-])(?|((?:[^\[\]]++|\[[^\[\]]*+\])*+)\]|([^\]]*+)\])~s';

/** Captures one setting's name and value. */
const SETTING_PATTERN = '~([\w-]++)(?:\s*+=\s*+(?|
	# A quotation mark closes a value only before the next setting or the end, and never inside a tag.
	(?:["“”„″]|&quot;) ((?:</?[a-z][^<>]*+>|.)*?) (?:["“”″]|&quot;) (?=(?:\s++[\w-]++)*?(?:\s*+/?$|\s++[\w-]++\s*+=))
	| [\'‘’] (.*?) [\'’] (?=\s|/?$)
	| ["“”„] ([^"“”″]*+) ["“”″]?
	| (\S*+)
))?~isux';

/** Precedes the settings in hexadecimal, which no content filter changes. */
const ENCODED_PREFIX = ' hex:';

/** Escapes each `<` that starts no tag or comment. */
function escape_less_than( string $html ): string {
	return preg_replace( '~<(?!/?[a-z][^<>]*>|!--)~i', '&lt;', $html );
}

/** Replaces each shortcode in `$content` with the result of `$replace`, which receives its tag and its settings. */
function replace_shortcodes( string $content, callable $replace ): string {
	if ( false === strpos( $content, '[spiderette' ) ) {
		return $content;
	}
	return preg_replace_callback( SHORTCODE_PATTERN, fn( array $found ): string => $replace( $found[1], $found[2] ), $content ) ?? $content;
}

/** On saving: `wp_kses` would take a `<` in a value for a tag, and `strip_shortcodes` a `]` for the end. */
function escape_shortcode_values( ?string $content ): ?string {
	$escape = function ( string $tag, string $text ): string {
		// An unclosed shortcode may run into another block, whose data must not change.
		$escaped = false === strpos( $text, '<!--' ) ? str_replace( array( '[', ']' ), array( '&#91;', '&#93;' ), escape_less_than( $text ) ) : $text;
		return "[$tag$escaped]";
	};
	return $content ? replace_shortcodes( $content, $escape ) : $content;
}

/** Protects each shortcode's settings until it is rendered. `$content` may be null after another plugin's filter. */
function encode_shortcodes( ?string $content ): ?string {
	$encode = fn( $tag, $text ): string => "[$tag" . ENCODED_PREFIX . bin2hex( decode_settings( $text ) ) . ']';
	return $content ? replace_shortcodes( $content, $encode ) : $content;
}

/** The settings as they were typed, whether or not they are encoded. */
function decode_settings( string $text ): string {
	return preg_match( '/^' . ENCODED_PREFIX . '((?:[0-9a-f]{2})*+)$/D', $text, $found ) ? hex2bin( $found[1] ) : $text;
}

/** The values by normalized name. A bare name is a true boolean, whose value is empty. */
function parse_settings( string $text ): array {
	// Editors and `wpautop` turn line breaks into tags. A `<br>` inside a value, with no line break after it, is the writer's own.
	$text = preg_replace( '~(?:<br\s*/?>\s*\n|</?p(?:\s[^<>]*)?>|<!--.*?-->|&nbsp;|[\s\x{a0}\x{200b}])++~iu', ' ', decode_settings( $text ) );
	$text = preg_replace( '~(?:<br\s*/?> ?)++(?=[\w-]++(?: ?=|<br|$)|$)~i', ' ', (string) $text );
	preg_match_all( SETTING_PATTERN, escape_less_than( $text ), $found, PREG_SET_ORDER );
	$settings = array();
	foreach ( $found as $setting ) {
		$settings[ str_replace( array( '_', 'colour' ), array( '-', 'color' ), strtolower( $setting[1] ) ) ] = $setting[2] ?? '';
	}
	return $settings;
}
