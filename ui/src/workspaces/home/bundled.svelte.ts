import { api } from '$api';
import type { ModeCard } from '$api/generated';

class Bundled {
  cards = $state.raw<ModeCard[]>([]);

  async read(): Promise<void> {
    // The richest game first, since a newcomer clicks the first card.
    this.cards = (await api.modes.bundled()).sort((a, b) => b.character_count - a.character_count);
  }
}

/** The modes that ship with the studio. They are read before the window is first drawn. */
export const bundled = new Bundled();
