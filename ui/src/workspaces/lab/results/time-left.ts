/** Empty until there is enough to go by. */
export function timeLeft(played: number, planned: number, seconds: number): string {
  if (seconds < 2 || played < planned / 50) return '';
  const left = (seconds * (planned - played)) / played;
  if (left < 5) return 'Nearly done';
  return left < 55 ? `About ${5 * Math.ceil(left / 5)} s left` : `About ${Math.round(left / 60)} min left`;
}
