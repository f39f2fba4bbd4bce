import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { icons } from './build/icons.ts';
import { licences } from './build/licences/index.ts';

const source = (folder: string): string => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

/** The player's page is built apart, so that a host serves nothing of the studio. */
const PHONE = { outDir: 'dist-phone', input: ['phone.html'] };
const STUDIO = { outDir: 'dist', input: ['index.html', 'public.html'] };

/** What the first picture needs comes in few files, since each is a trip through the shell. */
const FIRST_FILES = [
  { name: 'common', test: /node_modules|virtual:|vite[\\/]|src[\\/](api|lib|styles)[\\/]/ },
  { name: 'frame', test: /src[\\/]app[\\/]/ },
].map((group) => ({ ...group, tags: ['$initial' as const] }));

export default defineConfig(({ mode }) => ({
  plugins: [svelte(), icons(mode !== 'phone'), mode !== 'phone' && licences()],
  resolve: { alias: { $api: source('api'), $app: source('app'), $lib: source('lib') } },
  build: {
    outDir: (mode === 'phone' ? PHONE : STUDIO).outDir,
    // The content security policy admits fonts only as files.
    assetsInlineLimit: 0,
    // Everything loads from the local disk.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: (mode === 'phone' ? PHONE : STUDIO).input,
      checks: { bundlerTimings: false },
      output: mode === 'phone' ? {} : { codeSplitting: { groups: FIRST_FILES } },
    },
  },
  logLevel: 'warn',
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'] } },
      {
        test: {
          name: 'e2e',
          include: ['e2e/**/*.e2e.ts'],
          testTimeout: 300_000,
          hookTimeout: 120_000,
          maxWorkers: 2,
        },
      },
    ],
  },
}));
