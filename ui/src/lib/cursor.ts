export interface Cursor {
  row: number;
  column: number;
}

/** Where a key moves in a grid of this size; undefined for other keys. */
export function moved(
  key: string,
  { row, column }: Cursor,
  rows: number,
  columns: number,
): Cursor | undefined {
  const targets: Record<string, Cursor> = {
    ArrowUp: { row: Math.max(0, row - 1), column },
    ArrowDown: { row: Math.min(rows - 1, row + 1), column },
    ArrowLeft: { row, column: Math.max(0, column - 1) },
    ArrowRight: { row, column: Math.min(columns - 1, column + 1) },
    Home: { row, column: 0 },
    End: { row, column: columns - 1 },
  };
  return targets[key];
}
