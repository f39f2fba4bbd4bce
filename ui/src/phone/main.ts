import { mount } from 'svelte';
import '../styles/base.css';
import './phone.css';
import Phone from './Phone.svelte';

mount(Phone, { target: document.body });
