/** The game icons lie in this many files, so that showing one loads about 25 kB. */
export const SHARDS = 256;

export function shardOf(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (hash * 31 + name.charCodeAt(index)) % 65521;
  return hash % SHARDS;
}
