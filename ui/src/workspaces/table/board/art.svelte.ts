import { SvelteMap } from 'svelte/reactivity';
import type { Emblem } from '$api/generated';
import { monogramsOfCast } from '$lib/monogram';

type Loader = (path: string) => Promise<string | null>;

/** The images of the mode on the table, each fetched once, so that states need carry only paths. */
class Art {
  #load = $state.raw<Loader>(() => Promise.resolve(null));
  #asked: Record<string, true> = {};
  readonly #urls = new SvelteMap<string, string>();

  /** The mode's characters. */
  cast = $state.raw<Emblem[]>([]);
  readonly monograms = $derived(monogramsOfCast(this.cast));

  /** Images that are on screen stay until their successors arrive. */
  use(load: Loader): void {
    this.#asked = {};
    this.#load = load;
  }

  url(path: string | null | undefined): string | undefined {
    if (!path) return undefined;
    if (path.startsWith('data:')) return path;
    const load = this.#load;
    if (this.#asked[path] !== true) {
      this.#asked[path] = true;
      load(path).then(
        (url) => (url === null ? this.#urls.delete(path) : this.#urls.set(path, url)),
        // The game was closed meanwhile.
        () => this.#urls.delete(path),
      );
    }
    return this.#urls.get(path);
  }
}

export const art = new Art();
