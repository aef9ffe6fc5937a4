// A throwaway copy of Debian's WordPress, or of the one in WORDPRESS_DIRECTORY:
// MariaDB on a socket, PHP's own server on loopback, with outbound requests blocked.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

const INSTALLED = process.env.WORDPRESS_DIRECTORY || '/usr/share/wordpress';
const PACKAGES = 'wordpress wordpress-theme-twentytwentythree php-cli php-mysql php-xml mariadb-server';
export const PASSWORD = 'only for this test';

const createConfig = (directory, url) => `<?php
define( 'DB_NAME', 'wordpress' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_HOST', 'localhost:${directory}/db.sock' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'WP_HOME', '${url}' );
define( 'WP_SITEURL', '${url}' );
define( 'WP_HTTP_BLOCK_EXTERNAL', true );
define( 'DISABLE_WP_CRON', true );
define( 'FS_METHOD', 'direct' );
define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'WP_DEBUG_LOG', '${directory}/debug.log' );
$table_prefix = 'wp_';
defined( 'ABSPATH' ) || define( 'ABSPATH', __DIR__ . '/' );
require ABSPATH . 'wp-settings.php';
`;

/** No mail and no requests, even to itself. The language is an option of ours, since WordPress would download its own. */
const OFFLINE_PLUGIN = `<?php
add_filter( 'pre_wp_mail', '__return_false' );
add_filter( 'pre_http_request', fn() => new WP_Error( 'offline', 'This site makes no requests.' ) );
add_filter( 'pre_option_show_avatars', '__return_zero' );
add_filter( 'locale', fn( $locale ) => wp_installing() ? $locale : get_option( 'test_locale', $locale ) );
add_filter( 'language_attributes', fn() => 'lang="' . str_replace( '_', '-', get_locale() ) . '"' );
`;

const INSTALL = `
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install( 'Test', 'administrator', 'administrator@example.invalid', false, '', $input );
foreach ( array( 'author', 'contributor' ) as $role ) {
  wp_insert_user( array( 'user_login' => $role, 'user_pass' => $input, 'user_email' => "$role@example.invalid", 'role' => $role ) );
}
switch_theme( 'twentytwentythree' );
$guides_off = array_fill_keys( array( 'core/edit-post', 'core/edit-site' ), array( 'welcomeGuide' => false ) );
foreach ( get_users() as $user ) update_user_meta( $user->ID, 'wp_persisted_preferences', $guides_off );
return get_bloginfo( 'version' );`;

/** Starts a server, and resolves with the match of `readyPattern` in its log. */
function startServer(servers, command, args, readyPattern) {
  const server = spawn(command, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  servers.push(server);
  let log = '';
  return new Promise((resolve, reject) => {
    server.stderr.on('data', (chunk) => {
      log = (log + chunk).slice(-10_000);
      const match = readyPattern.exec(log);
      if (match) resolve(match);
    });
    server.on('error', reject);
    server.on('exit', () => reject(new Error(`${command} stopped:\n${log}`)));
  });
}

export async function startWordPress() {
  if (!existsSync(INSTALLED)) throw new Error(`${INSTALLED} does not exist. For Debian's WordPress: apt-get install ${PACKAGES}`);
  const directory = mkdtempSync(join(tmpdir(), 'spiderette-wordpress-'));
  const root = join(directory, 'site');
  const servers = [];

  /** Runs the body of a PHP function inside WordPress. It gets `$input`, and what it returns comes back. */
  async function php(body, input = null, prelude = '') {
    const code = `${prelude} $_SERVER['HTTP_HOST'] = '127.0.0.1'; require '${root}/wp-load.php';
      echo json_encode( ( function ( $input ) { ${body} } )( json_decode( $argv[1], true ) ) );`;
    return JSON.parse((await run('php', ['-r', code, '--', JSON.stringify(input)])).stdout);
  }

  async function stop() {
    const running = servers.filter((server) => server.pid && server.exitCode === null);
    await Promise.all(running.map((server) => server.kill() && once(server, 'exit')));
    rmSync(directory, { recursive: true });
  }

  try {
    const database = ['--no-defaults', `--datadir=${directory}/db`, `--user=${userInfo().username}`, '--innodb-log-file-size=8M'];
    const socket = `--socket=${directory}/db.sock`;
    await run('cp', ['-rL', INSTALLED, root]);
    await run('mariadb-install-db', [...database, '--auth-root-authentication-method=normal', '--skip-test-db']);
    const serverOptions = ['--skip-networking', '--innodb-flush-log-at-trx-commit=0'];
    await startServer(servers, '/usr/sbin/mariadbd', [...database, socket, ...serverOptions], /ready for connections/);
    await run('mariadb', ['--no-defaults', socket, '--user=root', '--execute=CREATE DATABASE wordpress']);
    const phpOptions = ['-d', 'opcache.enable_cli=1', '-S', '127.0.0.1:0', '-t', root];
    const [, url] = await startServer(servers, 'php', phpOptions, /\((http:[^)]+)\) started/);

    writeFileSync(join(root, 'wp-config.php'), createConfig(directory, url));
    mkdirSync(join(root, 'wp-content/mu-plugins'));
    writeFileSync(join(root, 'wp-content/mu-plugins/offline.php'), OFFLINE_PLUGIN);
    const version = await php(INSTALL, PASSWORD, "define( 'WP_INSTALLING', true );");
    const log = () => (existsSync(`${directory}/debug.log`) ? readFileSync(`${directory}/debug.log`, 'utf8') : '');
    return { url, version, php, log, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
