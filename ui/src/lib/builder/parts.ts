// New parts, and what keeps a part coherent when one of its answers changes.
import type {
  BuilderGame,
  BuiltAbility,
  BuiltChoice,
  BuiltDeed,
  BuiltEffect,
  BuiltGroup,
  BuiltPart,
} from '$api/generated';
import { SUBJECTS } from './answers';
import { misfit } from './deeds';
import { alive, everyone, group, me, notMe } from './groups';

export const noAbility = (): BuiltAbility => ({ parts: [], marks: [], after: null });

export function newChoice(game: BuilderGame): BuiltChoice {
  const among = game.family === 'script' ? everyone(notMe()) : everyone(alive(), notMe());
  return {
    by: me(),
    count: 1,
    among,
    mayPass: false,
    noRepeat: false,
    namesCharacter: false,
    characterTeam: null,
  };
}

const picks = (part: BuiltPart): number => part.choice?.count ?? 0;

export function chosenOf(part: BuiltPart): string | undefined {
  return (
    [undefined, 'the chosen player'][picks(part)] ?? (picks(part) > 0 ? 'the chosen players' : undefined)
  );
}

/** Whom a part's effects are most likely about. */
export function focusOf(part: BuiltPart): BuiltGroup {
  if (picks(part) > 0) return group({ kind: 'chosen' });
  return group({ kind: SUBJECTS[part.when.kind] ? 'them' : 'me' });
}

function firstDeed(part: BuiltPart): BuiltDeed {
  return part.when.kind === 'always' ? { kind: 'protect', cause: 'night' } : { kind: 'learnCharacter' };
}

export function newEffect(part: BuiltPart, deed = firstDeed(part)): BuiltEffect {
  return { deed, who: focusOf(part), until: 'dawn', conditions: [], once: false, delay: null };
}

export function newPart(game: BuilderGame, deed?: BuiltDeed): BuiltPart {
  const part: BuiltPart = {
    when: { kind: 'eachNight' },
    conditions: [],
    choice: newChoice(game),
    effects: [],
    once: false,
    evenIfDead: false,
  };
  return { ...part, effects: [newEffect(part, deed)] };
}

/** Points the effects at whoever the part is about now, where they were about `former` or nobody. */
export function refocus(part: BuiltPart, former: BuiltGroup): void {
  const focus = focusOf(part).source;
  for (const { who } of part.effects) {
    const isGone = { chosen: picks(part) === 0, them: !SUBJECTS[part.when.kind] }[who.source.kind as string];
    const isPlain = who.source.kind === former.source.kind && !who.relation;
    if (isGone || isPlain) who.source = { ...focus };
  }
}

/** Drops what the part's time has no room for. */
export function fitToTime(part: BuiltPart): void {
  const { kind } = part.when;
  if (kind === 'declaration' && part.choice)
    part.choice = {
      ...part.choice,
      by: me(),
      count: 1,
      mayPass: false,
      noRepeat: false,
      namesCharacter: false,
    };
  if (kind === 'always') Object.assign(part, { choice: null, once: false });
  for (const effect of part.effects) {
    if (kind === 'always') Object.assign(effect, { once: false, delay: null });
    if (misfit(effect.deed, part.when)) effect.deed = firstDeed(part);
  }
}

/** The duration that the official characters' like effects have. */
export function usualDuration({ kind }: BuiltDeed, game: BuilderGame): BuiltEffect['until'] {
  if (kind === 'mark' || kind === 'markOpenly') return game.family === 'script' ? 'whileAble' : 'forGood';
  return ['poison', 'drunk', 'votes', 'register', 'falsify'].includes(kind) ? 'dusk' : 'dawn';
}
