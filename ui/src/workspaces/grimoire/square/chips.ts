import type { GrimoireSeat, ReminderToken } from '$api/generated';

export const chipKey = ({ source, text }: ReminderToken): string => `${source}:${text}`;

/** What lies beside a seat: the character that it believes in, its effects and its reminders, each once. */
export function chipsOf(
  { believes, effects, reminders }: Pick<GrimoireSeat, 'believes' | 'effects' | 'reminders'>,
  roleName: (id: string) => string,
): ReminderToken[] {
  const all = [
    ...(believes ? [{ source: believes, text: roleName(believes) }] : []),
    ...effects,
    ...reminders,
  ];
  const keys = all.map(chipKey);
  return all.filter((chip, at) => keys.lastIndexOf(chipKey(chip)) === at);
}
