import type { Emblem, Override } from '$api/generated';
import { table } from '../table.svelte';

export const override = (change: Override): Promise<boolean> => table.act({ kind: 'override', change });

export const optionsOf = (emblems: Emblem[]): { value: string; label: string }[] =>
  emblems.map(({ id, name }) => ({ value: id, label: name }));

export const cast = (): Emblem[] => table.rulebook?.characters.map(({ character }) => character) ?? [];
