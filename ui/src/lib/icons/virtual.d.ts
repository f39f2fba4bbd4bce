declare module 'virtual:glyphs' {
  const glyphs: ReadonlyMap<string, string>;
  export default glyphs;
}
