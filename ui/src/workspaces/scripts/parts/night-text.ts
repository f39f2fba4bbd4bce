export interface Piece {
  kind: 'plain' | 'token' | 'reminder';
  text: string;
}

/** `*Word*` names a token and `:reminder:` stands for placing one. The star of "night*" is neither. */
export function pieces(text: string): Piece[] {
  const parts = text.split(/(\*[^\s,.:;*][^*]*\*|:reminder:)/u);
  return parts
    .map((part, index): Piece => {
      if (index % 2 === 0) return { kind: 'plain', text: part };
      return part === ':reminder:'
        ? { kind: 'reminder', text: part }
        : { kind: 'token', text: part.slice(1, -1) };
    })
    .filter((piece) => piece.text);
}
