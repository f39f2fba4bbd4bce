/** "1 error", "2 errors". */
export function count(amount: number, one: string, many = `${one}s`): string {
  // The first use of a locale loads its data, which would hold up the start.
  const digits = amount < 1000 ? amount : amount.toLocaleString('en');
  return `${digits} ${amount === 1 ? one : many}`;
}
