import { getCurrentWindow } from '@tauri-apps/api/window';
import { MediaQuery } from 'svelte/reactivity';
import { remembered } from '$lib/remembered.svelte';

export const theme = remembered<'dark' | 'light' | 'system'>('theme', 'dark');

const systemIsLight = new MediaQuery('prefers-color-scheme: light');

export function isLight(): boolean {
  return theme.value === 'system' ? systemIsLight.current : theme.value === 'light';
}

/** The shell opens the window in the stored theme. GTK would reload and repaint it all for the same one. */
let applied: string | undefined;

/** For an `$effect`: dresses the page, and the native menus and dialogs around it. */
export function applyTheme(): void {
  const [page, shade] = [document.documentElement, isLight() ? 'light' : 'dark'];
  page.dataset.theme = shade;
  const wanted = `${theme.value} ${shade}`;
  if (applied && applied !== wanted) {
    void getCurrentWindow().setTheme(theme.value === 'system' ? null : theme.value);
    // It shows through the menu bar.
    void getCurrentWindow().setBackgroundColor(getComputedStyle(page).getPropertyValue('--bg').trim());
  }
  applied = wanted;
}
