import type { LabStudy } from '$api/generated';

export type StudyKind = LabStudy['kind'];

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
