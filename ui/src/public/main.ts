import { mount } from 'svelte';
import '../styles/base.css';
import PublicWindow from './PublicWindow.svelte';

addEventListener('contextmenu', (event) => event.preventDefault());
mount(PublicWindow, { target: document.body });
