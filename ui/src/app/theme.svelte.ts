import { getCurrentWindow } from '@tauri-apps/api/window';
import { MediaQuery } from 'svelte/reactivity';
import { remembered } from '$lib/remembered.svelte';

export const theme = remembered<'dark' | 'light' | 'system'>('theme', 'dark');

const systemIsLight = new MediaQuery('prefers-color-scheme: light');

export function isLight(): boolean {
  return theme.value === 'system' ? systemIsLight.current : theme.value === 'light';
}

/** For an `$effect`: dresses the page, and the native menus and dialogs around it. */
export function applyTheme(): void {
  document.documentElement.dataset.theme = isLight() ? 'light' : 'dark';
  void getCurrentWindow().setTheme(theme.value === 'system' ? null : theme.value);
}
