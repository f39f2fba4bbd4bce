import type { Component } from 'svelte';
import Home from './home/Home.svelte';

export interface Workspace {
  id: string;
  title: string;
  icon: string;
  /** Home is in the first picture, and so is there without waiting. */
  load: () => Component | Promise<{ default: Component }>;
}

/** In the order of the rail. Each loads when first visited and then stays mounted. */
export const WORKSPACES: readonly Workspace[] = [
  { id: 'home', title: 'Home', icon: 'wood-cabin', load: () => Home },
  { id: 'rules', title: 'Rules', icon: 'quill-ink', load: () => import('./rules/Rules.svelte') },

  // Playing.
  { id: 'table', title: 'Table', icon: 'round-table', load: () => import('./table/TableWorkspace.svelte') },

  // Clocktower.
  { id: 'scripts', title: 'Scripts', icon: 'clock-tower', load: () => import('./scripts/Scripts.svelte') },

  // NPCs.
  {
    id: 'village',
    title: 'Village',
    icon: 'village',
    load: () => import('./village/VillageWorkspace.svelte'),
  },

  // Many games at once.
  { id: 'lab', title: 'Lab', icon: 'round-bottom-flask', load: () => import('./lab/LabWorkspace.svelte') },
];
