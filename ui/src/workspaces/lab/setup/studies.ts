import type { LabStudy } from '$api/generated';

export type StudyKind = LabStudy['kind'] | 'counts' | 'without';

interface StudyChoice {
  kind: StudyKind;
  title: string;
  about: string;
  icon: string;
}

export const STUDIES: readonly StudyChoice[] = [
  {
    kind: 'balance',
    title: 'Is it fair?',
    about: 'Who wins, how long it takes, who dies, and what breaks.',
    icon: 'scales',
  },
  {
    kind: 'sweep',
    title: 'Sweep line-ups',
    about: 'A heat map of each player count with more or fewer of one character.',
    icon: 'divided-square',
  },
  {
    kind: 'additions',
    title: 'Weigh each character',
    about: 'One line-up, with and without each character.',
    icon: 'weight',
  },
  {
    kind: 'fair',
    title: 'Find a fair line-up',
    about: 'Tries other line-ups, and confirms the best on fresh games.',
    icon: 'magnifying-glass',
  },
  {
    kind: 'compare',
    title: 'Compare two versions',
    about: 'The same games before and after a change.',
    icon: 'card-exchange',
  },
];

/** A script deals another bag each game, so there is no one line-up to vary. */
export const SCRIPT_STUDIES: readonly StudyChoice[] = [
  {
    kind: 'balance',
    title: 'Is it fair?',
    about: 'Who wins, what each character is worth to its side, and what breaks.',
    icon: 'scales',
  },
  {
    kind: 'counts',
    title: 'Sweep player counts',
    about: 'A heat map of who wins at each number of players.',
    icon: 'divided-square',
  },
  {
    kind: 'without',
    title: 'With and without a character',
    about: 'The script against itself with one character taken off.',
    icon: 'weight',
  },
  {
    kind: 'compare',
    title: 'Compare two versions',
    about: 'Against a kept version, another script or other rulings.',
    icon: 'card-exchange',
  },
];
