import type { Help } from '$api/generated';
import { quotedParts } from '$lib/prose';

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

/** A sentence with its quoted code set apart. Doc comments are users' text, so nothing is read as markup. */
export function sentence(text: string, tag = 'p'): HTMLElement {
  return element(
    tag,
    ...quotedParts(text).map((part) => (part.code ? element('code', part.text) : part.text)),
  );
}

export function helpCard({ signature, paragraphs, variables }: Help): HTMLElement {
  const card = element('div', element('code', signature), ...paragraphs.map((text) => sentence(text)));
  card.className = 'cm-help';
  if (variables.length > 0)
    card.append(element('ul', ...variables.map((line) => element('li', element('code', line)))));
  return card;
}
