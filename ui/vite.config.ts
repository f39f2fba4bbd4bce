import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { icons } from './build/icons.ts';

const source = (folder: string): string => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

export default defineConfig({
  plugins: [svelte(), icons()],
  resolve: { alias: { $api: source('api'), $app: source('app'), $lib: source('lib') } },
  build: {
    // The content security policy admits fonts only as files.
    assetsInlineLimit: 0,
    // Everything loads from the local disk.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: { input: ['index.html', 'public.html'], checks: { bundlerTimings: false } },
  },
  logLevel: 'warn',
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'] } },
      {
        test: { name: 'e2e', include: ['e2e/**/*.e2e.ts'], testTimeout: 300_000, maxWorkers: 2 },
      },
    ],
  },
});
