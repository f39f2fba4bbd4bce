// Where a character stands in the two nights, among the steps that it could follow.
import type { CharacterLibrary, ScriptCharacter, ScriptNight, ScriptView } from '$api/generated';
import { FIXED_STEPS, NIGHTS, type NightInfo } from '../words';

/** A step of a night that the character could follow, with its number on the script's scale. */
export interface Landmark {
  id: string;
  name: string;
  number: number;
}

/** The id of the step that the character follows: empty if it goes first, null if it does not wake. */
export type Places = Record<ScriptNight, string | null>;

/** Where a night number falls among the landmarks. */
function placeByNumber(number: number, landmarks: readonly Landmark[]): string | null {
  if (number <= 0) return null;
  return landmarks.filter((landmark) => landmark.number <= number).at(-1)?.id ?? '';
}

/** Without a script, as in the library, the official sheets give the order. */
export function findPlaces(
  character: ScriptCharacter,
  script: ScriptView['script'] | undefined,
  { official, sheets }: CharacterLibrary,
): { landmarks: Record<ScriptNight, Landmark[]>; places: Places } {
  const nameOf = (id: string): string => (FIXED_STEPS[id] ?? official.find((it) => it.id === id))?.name ?? id;

  function landmarksOf({ field }: NightInfo, sheet: string[]): Landmark[] {
    const steps =
      script?.[field].steps.filter(({ id }) => id !== character.id) ??
      sheet.map((id) => ({ id, name: nameOf(id) }));
    const numberOf = (id: string): number =>
      script?.members.find((member) => member.character.id === id)?.character[field] || sheet.indexOf(id) + 1;
    return steps.map(({ id, name }) => ({ id, name, number: numberOf(id) }));
  }

  function placeOf({ night, field }: NightInfo): string | null {
    const steps = script?.[field].steps;
    if (!steps || character.id === '') return placeByNumber(character[field], landmarks[night]);
    const index = steps.findIndex(({ id }) => id === character.id);
    return index < 0 ? null : (steps[index - 1]?.id ?? '');
  }

  const [first, other] = NIGHTS;
  const landmarks = { first: landmarksOf(first, sheets[0]), other: landmarksOf(other, sheets[1]) };
  return { landmarks, places: { first: placeOf(first), other: placeOf(other) } };
}
