import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vitest/config';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  plugins: [
    svelte(),
    icons({
      compiler: 'svelte',
      iconCustomizer: (_set, _icon, attributes) => {
        attributes['aria-hidden'] = 'true';
      },
    }),
  ],
  resolve: {
    alias: { $: path('src'), $assets: path('../src/crenel/assets') },
    ...(process.env.VITEST && { conditions: ['browser'] }),
  },
  build: {
    outDir: '../src/crenel/server/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  // A service worker governs only its own folder, and is updated only at the address that it had.
  worker: { rolldownOptions: { output: { entryFileNames: '[name].js' } } },
  server: {
    fs: { allow: ['..'] },
    proxy: { '/api': { target: 'http://127.0.0.1:8000', ws: true } },
  },
});
