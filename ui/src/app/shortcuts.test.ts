import { expect, test } from 'vitest';
import { describe, isBrowserKey, isTyping, matches } from './shortcuts';

const stroke = (key, more = {}) => ({
  key,
  code: '',
  ctrlKey: false,
  metaKey: false,
  altKey: false,
  shiftKey: false,
  ...more,
});

test('Mod is Command on a Mac and Control elsewhere', () => {
  expect(matches('Mod+K', stroke('k', { ctrlKey: true }), false)).toBe(true);
  expect(matches('Mod+K', stroke('k', { ctrlKey: true }), true)).toBe(false);
  expect(matches('Mod+K', stroke('k', { metaKey: true }), true)).toBe(true);
  expect([describe('Mod+Shift+O', true), describe('Mod++', false)]).toEqual(['⌘⇧O', 'Ctrl++']);
});

test('a further modifier makes another shortcut', () => {
  expect(matches('Mod+O', stroke('O', { ctrlKey: true, shiftKey: true }), false)).toBe(false);
  expect(matches('?', stroke('?', { shiftKey: true }), false)).toBe(true);
});

test('shortcuts work on other keyboard layouts', () => {
  expect(matches('Mod+K', stroke('л', { code: 'KeyK', ctrlKey: true }), false)).toBe(true);
  expect(matches('Mod+1', stroke('&', { code: 'Digit1', ctrlKey: true }), false)).toBe(true);
  expect(matches('Mod+K', stroke('t', { code: 'KeyK', ctrlKey: true }), false)).toBe(false);
});

test('plain keys belong to text fields', () => {
  expect(['Space', 'Shift+N', 'F5', 'Mod+S'].map(isTyping)).toEqual([true, true, false, false]);
});

test('on Windows, keys that would reload the page are known, and the clipboard’s are left alone', () => {
  const strokes = [stroke('F5'), stroke('r', { ctrlKey: true }), stroke('r'), stroke('c', { ctrlKey: true })];
  expect(strokes.map((keys) => isBrowserKey(keys, true))).toEqual([true, true, false, false]);
  expect(isBrowserKey(stroke('F5'), false)).toBe(false);
});
