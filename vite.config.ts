import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { DEPENDENCIES, ENTRIES } from './scripts/package/entries.js';
import { SHIPPED_LANGUAGES } from './scripts/package/locales.js';
import { createSharedBindingsPlugin } from './scripts/package/shared-bindings-plugin.js';

const sharedConfig: UserConfig = {
  plugins: [minifyTemplates({ include: 'src/**/*.ts', failOnError: true })],
  build: {
    target: browserslistToEsbuild(),
    sourcemap: true,
    emptyOutDir: false,
    copyPublicDir: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
};

/** One self-contained file for a script tag. `preamble` precedes the IIFE. */
const createClassicScriptConfig = (entry: string, fileName: string, preamble = ''): UserConfig =>
  mergeConfig(sharedConfig, {
    esbuild: {
      // ASCII output does not depend on the page's charset.
      charset: 'ascii',
      // The minifier in common WordPress caching plugins strips the spaces in template literals.
      supported: { 'template-literal': false },
    },
    build: {
      minify: 'esbuild',
      lib: { entry, formats: ['iife'], name: 'spiderette', fileName: () => fileName },
      // esbuild declares its helpers outside the bundle's own function, where they would be global.
      rolldownOptions: { output: { strict: true, postBanner: `${preamble}(function(){`, postFooter: '})();' } },
    },
  } satisfies UserConfig);

/** Chromium then compiles all of the file as it arrives, off the main thread. */
const EAGER_COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';
/** A second copy on the page must not run at all: Trusted Types would refuse Lit's policy twice. */
const DOUBLE_LOAD_GUARD = 'if(!customElements.get("spiderette-game"))';

const scriptConfig = createClassicScriptConfig('src/script.ts', 'spiderette-game.js', EAGER_COMPILE_HINT + DOUBLE_LOAD_GUARD);

/** An entry with all that a first frame needs, and chunks for the rest. Their hashed names keep two versions apart. */
const lazyConfig = mergeConfig(sharedConfig, {
  plugins: [createSharedBindingsPlugin('spiderette-game.js')],
  build: {
    outDir: 'dist/lazy',
    lib: { entry: 'src/lazy-script.ts', formats: ['es'] },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        // Otherwise each set of modules that the extensions share with a later chunk would cost them a further request.
        codeSplitting: {
          groups: [
            { name: 'spiderette-game', tags: ['$initial'], priority: 1 },
            { name: 'extensions', test: /game[\\/]extensions\.ts$/ },
          ],
        },
        minify: true,
        comments: { annotation: false, jsdoc: false },
        entryFileNames: 'spiderette-game.js',
        chunkFileNames: '[name]-[hash].js',
        postBanner: ({ isEntry }) => (isEntry ? `${EAGER_COMPILE_HINT}${DOUBLE_LOAD_GUARD}{` : ''),
        postFooter: ({ isEntry }) => (isEntry ? '}' : ''),
      },
    },
  },
} satisfies UserConfig);

/** The iframe page's script is a classic one, because a sandboxed frame can load a module only with CORS. */
const embedConfig = mergeConfig(createClassicScriptConfig('src/embed/embed.ts', 'embed.js'), {
  define: { SHIPPED_LANGUAGES: JSON.stringify(SHIPPED_LANGUAGES) },
} satisfies UserConfig);

/** ES modules for bundlers and Node. Dependencies stay external. */
const modulesConfig = mergeConfig(sharedConfig, {
  build: {
    minify: false,
    cssMinify: true,
    lib: { entry: ENTRIES, formats: ['es'] },
    rolldownOptions: { external: [...DEPENDENCIES, /^node:/], output: { chunkFileNames: 'chunks/[name].js' } },
  },
} satisfies UserConfig);

/** The style sheet that reserves space before the script runs. */
const stylesheetConfig = mergeConfig(sharedConfig, {
  build: { rolldownOptions: { input: 'src/server/spiderette-game.css', output: { assetFileNames: '[name][extname]' } } },
} satisfies UserConfig);

/** A script for the WordPress plugin's zip. WordPress's own packages come from the page: `@wordpress/block-editor` is `wp.blockEditor`. */
const createWordPressConfig = (entry: string): UserConfig =>
  mergeConfig(createClassicScriptConfig(entry, 'script.js'), {
    build: {
      write: false,
      sourcemap: false,
      rolldownOptions: {
        external: /^@wordpress\//,
        output: {
          globals: (name) => name.replace('@wordpress/', 'wp.').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
        },
      },
    },
  } satisfies UserConfig);

const MODES: Record<string, UserConfig> = {
  lazy: lazyConfig,
  embed: embedConfig,
  modules: modulesConfig,
  stylesheet: stylesheetConfig,
  'wordpress-blocks': createWordPressConfig('integrations/wordpress/src/blocks.ts'),
  'wordpress-editor': createWordPressConfig('integrations/editor/define.ts'),
};

export default defineConfig(({ mode }) => MODES[mode] ?? scriptConfig);
