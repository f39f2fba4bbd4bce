/** Splits a sentence at its backticks into plain parts and quoted code. */
export function quotedParts(sentence: string): { text: string; code: boolean }[] {
  return sentence.split(/`([^`]+)`/).map((text, index) => ({ text, code: index % 2 === 1 }));
}
