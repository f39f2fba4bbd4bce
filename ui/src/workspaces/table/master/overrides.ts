import type { Emblem, Override } from '$api/generated';
import { table } from '../table.svelte';

export const override = (change: Override): Promise<boolean> => table.act({ kind: 'override', change });

export const cast = (): Emblem[] => table.rulebook?.characters.map(({ character }) => character) ?? [];
