import { mount } from 'svelte';
import { api } from '$api';
import { watchForFaults } from '$app/faults';
import Frame from '$app/Frame.svelte';
import { restoreRemembered } from '$lib/remembered.svelte';
import './styles/base.css';

watchForFaults();

// The browser's own menu offers Back and Reload, which mean nothing here.
addEventListener('contextmenu', (event) => {
  const editable =
    event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
  if (!editable && getSelection()?.isCollapsed) event.preventDefault();
});

// Home reports a database that fails; forgetting a pane's size is not worth a second message.
const stored = await api.preferences.all().catch(() => ({}));
let saving: Promise<unknown> = Promise.resolve();
restoreRemembered(stored, (key, json) => {
  saving = saving.then(() => api.preferences.set(key, json)).catch(console.error);
});

mount(Frame, { target: document.body });
