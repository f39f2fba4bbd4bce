declare module 'virtual:glyphs' {
  const glyphs: ReadonlyMap<string, string>;
  /** Game icons that need no loading. */
  export const firstIcons: Map<string, string>;
  export default glyphs;
}
