// What is asked of a script's members.
import type { ScriptMember, ScriptView } from '$api/generated';

/** The form in which the studio compares ids. */
export function foldedId(id: string): string {
  return id.toLowerCase().replace(/[^\p{Alphabetic}\p{N}]/gu, '');
}

/** The script holds its text, whether it is new or rewords an official character. */
export const isHomebrew = ({ origin }: ScriptMember): boolean =>
  origin === 'homebrew' || origin === 'reworded';

export const homebrewOf = (view: ScriptView): ScriptMember[] => view.script.members.filter(isHomebrew);

export function unlinkedOf(view: ScriptView): string[] {
  const members = view.script.members.filter(
    ({ origin, offers }) => origin === 'homebrew' && offers.length > 0,
  );
  return members.map(({ character }) => character.id);
}
