// Replaces the root config, which builds the library.
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig } from 'vite';

const build = { cssTarget: browserslistToEsbuild(), chunkSizeWarningLimit: 2000 };

// Storybook ignores a config's own build options, but not a plugin's.
export default defineConfig({ plugins: [{ name: 'build-options', config: () => ({ build }) }] });
