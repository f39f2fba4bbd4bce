// First, so that the components' styles come after it.
import './styles/base.css';
import { mount } from 'svelte';
import { api } from '$api';
import { logFault, watchForFaults } from '$app/faults';
import Frame from '$app/Frame.svelte';
import { sessions } from '$app/sessions.svelte';
import { restoreRemembered } from '$lib/remembered.svelte';
import { bundled } from './workspaces/home/bundled.svelte';

watchForFaults();

// The browser's own menu offers Back and Reload, which mean nothing here.
addEventListener('contextmenu', (event) => {
  const editable =
    event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
  if (!editable && getSelection()?.isCollapsed) event.preventDefault();
});

// All that the first picture needs loads side by side, so that the window is laid out and painted once.
const [stored] = await Promise.all([
  // Home reports a database that fails; forgetting a pane's size is not worth a second message.
  api.preferences.all().catch(() => ({})),
  bundled.read().catch(reportError),
  sessions.refresh().catch(reportError),
  ...['Inter Variable', 'Fraunces Variable'].map((font) =>
    document.fonts.load(`1em "${font}"`).catch(logFault),
  ),
]);
let saving: Promise<unknown> = Promise.resolve();
restoreRemembered(stored, (key, json) => {
  saving = saving.then(() => api.preferences.set(key, json)).catch(console.error);
});

mount(Frame, { target: document.body });
