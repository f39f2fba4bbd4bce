import { remembered } from '$lib/remembered.svelte';

/** Which tab each pane shows. */
export const layout = {
  left: remembered<'files' | 'outline' | 'search'>('rules.left', 'files'),
  beside: remembered<'characters' | 'graph' | 'table' | 'world'>('rules.beside', 'characters'),
  below: remembered<'problems' | 'tests' | 'texts' | 'references'>('rules.below', 'problems'),
  showsLeft: remembered('rules.shows-left', true),
  showsBeside: remembered('rules.shows-beside', true),
};

export function showLeft(tab: typeof layout.left.value): void {
  layout.left.value = tab;
  layout.showsLeft.value = true;
}

export function showBeside(tab: typeof layout.beside.value): void {
  layout.beside.value = tab;
  layout.showsBeside.value = true;
}
