import { once } from 'node:events';
import { createServer } from 'node:http';
import compression from 'compression';
import { lookup } from 'mrmime';
import sirv from 'sirv';

/**
 * Serves `directory` on loopback with gzip, for tests and benchmarks.
 * `pages` maps a path to `{ body, headers }`, and takes precedence over files. `base` is a URL prefix to strip.
 */
export async function startServer(directory, base = '') {
  const pages = new Map([['/favicon.ico', { body: '' }]]);
  const serveFiles = sirv(directory, { dev: true });
  const gzip = compression();

  function handleRequest(request, response) {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const page = pages.get(path);
    if (page) return response.writeHead(200, { 'content-type': lookup(path) ?? 'text/html', ...page.headers }).end(page.body);
    request.url = request.url.replace(base, '');
    serveFiles(request, response);
  }

  const server = createServer((request, response) => {
    // The documented sizes are gzip sizes, so Brotli is disabled.
    request.headers['accept-encoding'] = 'gzip';
    response.setHeader('access-control-allow-origin', '*');
    gzip(request, response, () => handleRequest(request, response));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, pages, close };
}
