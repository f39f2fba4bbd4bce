const IS_MAC = typeof navigator !== 'undefined' && navigator.userAgent.includes('Mac');
const IS_WINDOWS = typeof navigator !== 'undefined' && navigator.userAgent.includes('Windows');

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

function parts(shortcut: string): { key: string; modifiers: string[] } {
  const modifiers = shortcut.split(/\+(?=.)/);
  return { key: modifiers.pop() ?? '', modifiers };
}

/** A shortcut is written `Mod+Shift+K`; `Mod` is Command on a Mac and Control elsewhere. */
export function matches(shortcut: string, event: Keystroke, mac = IS_MAC): boolean {
  const { key, modifiers } = parts(shortcut);
  const has = (modifier: string): boolean => modifiers.includes(modifier);
  const wanted = key === 'Space' ? ' ' : key.toLowerCase();
  // The key's place counts where the layout gives no Latin letter (Cyrillic) or no digit (French).
  const byPlace =
    !/^[a-z]$/i.test(event.key) && [`Key${key.toUpperCase()}`, `Digit${key}`].includes(event.code);
  const needsShiftOnSomeLayouts = /^[^a-z0-9 ]$/.test(wanted);
  return (
    (event.key.toLowerCase() === wanted || byPlace) &&
    event.ctrlKey === (has('Ctrl') || (has('Mod') && !mac)) &&
    event.metaKey === (has('Mod') && mac) &&
    event.altKey === has('Alt') &&
    (event.shiftKey === has('Shift') || (needsShiftOnSomeLayouts && !has('Shift')))
  );
}

const BROWSER_KEYS = 'F3 F5 Shift+F5 Ctrl+F5 F7 Ctrl+R Ctrl+Shift+R Ctrl+F Ctrl+G Ctrl+P Ctrl+J'.split(' ');

/** Keys on which the web view of Windows would reload, search or print the page, as a browser does. */
export function isBrowserKey(event: Keystroke, windows = IS_WINDOWS): boolean {
  return windows && BROWSER_KEYS.some((shortcut) => matches(shortcut, event, false));
}

/** Whether the shortcut would also type or move in a text field. */
export function isTyping(shortcut: string): boolean {
  const { key, modifiers } = parts(shortcut);
  return modifiers.every((modifier) => modifier === 'Shift') && !/^F\d+$/.test(key);
}

const ARROWS: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' };
const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Shift: '⇧', Alt: '⌥', Ctrl: '⌃' };

export function describe(shortcut: string, mac = IS_MAC): string {
  const { key, modifiers } = parts(shortcut);
  const names = modifiers.map((name) => (mac ? MAC_SIGNS[name] : name.replace('Mod', 'Ctrl')));
  return [...names, ARROWS[key] ?? key].join(mac ? '' : '+');
}
