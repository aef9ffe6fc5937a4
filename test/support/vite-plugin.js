import { createServer } from 'vite';

/**
 * Serves tests and source through Vite, which compiles TypeScript and wraps CommonJS. The built script is served as it is;
 * the built module goes through Vite, as in a host's app.
 */
export function createVitePlugin() {
  let vite;
  return {
    name: 'vite',
    async serverStart({ app }) {
      vite = await createServer({
        configFile: false,
        appType: 'custom',
        logLevel: 'error',
        envPrefix: 'TEST_',
        server: { middlewareMode: true, ws: false, watch: null },
        optimizeDeps: { entries: ['test/{unit,element}/**/*.test.js', 'dist/index.js'], exclude: ['@web/test-runner-commands'] },
        plugins: [
          { name: 'runner-files', resolveId: (id) => (id.startsWith('/__web-dev-server') ? { id, external: true } : null) },
        ],
      });
      app.use(async (context, next) => {
        if (
          !/^\/(src|test|integrations|dist\/(?!spiderette-game\.js|locales)|node_modules\/(\.vite|vite|@web\/test-runner-commands)|@)/.test(
            context.path,
          )
        )
          return next();
        const served = await new Promise((resolve) => {
          context.res.once('close', () => resolve(true));
          context.res.statusCode = 200;
          vite.middlewares(context.req, context.res, () => resolve(false));
        });
        if (served) context.respond = false;
        else await next();
      });
    },
    serverStop: () => vite.close(),
  };
}
