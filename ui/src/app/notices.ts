/** The list of third-party work in a build, which `build/licences` writes beside the page. */
export const NOTICES_FILE = 'licences.json';

export interface Notice {
  kind: 'Icons' | 'Font' | 'Interface' | 'Program';
  name: string;
  version: string;
  /** An SPDX expression. */
  licence: string;
  /** Its makers, and where its source is. */
  credit: string;
  /** Places in `Notices.texts`, since hundreds of packages share a text. */
  texts: number[];
}

export interface Notices {
  notices: Notice[];
  texts: string[];
}
