import type { ComponentProps } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { api } from '$api';
import type { ScriptCharacter } from '$api/generated';
import type { Token } from '$lib/components';
import { desk } from './desk.svelte';
import { TEAMS } from './words';

const loaded = new SvelteMap<string, string | null>();
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is written to while drawing
const requested = new Set<string>();

/** Reactive: a `data:` address once the studio has found the image. The web is never asked. */
export function imageOf(script: string, address: string | undefined): string | null | undefined {
  if (!address || address.startsWith('data:image/')) return address;
  const name = `${script} ${address}`;
  if (!requested.has(name)) {
    requested.add(name);
    api.scripts.image(script, address).then(
      (url) => loaded.set(name, url),
      () => requested.delete(name),
    );
  }
  return loaded.get(name);
}

/** Looks again for the images that were missing. */
export function forgetImages(): void {
  for (const [name, url] of [...loaded]) {
    if (url !== null) continue;
    requested.delete(name);
    loaded.delete(name);
  }
}

/** The properties of a character's `Token`. */
export function tokenOf(
  script: string,
  { name, glyph, image, team }: ScriptCharacter,
): ComponentProps<typeof Token> {
  return {
    name,
    icon: glyph,
    image: imageOf(script, image[0]),
    monogram: script === desk.view?.id ? desk.monograms.get(name) : undefined,
    colour: team ? TEAMS[team].colour : undefined,
  };
}
