// The text of a personality's file.

/** "town crier" becomes `TownCrier`. Empty if the name has nothing that a template's name could start with. */
export function identifierOf(name: string): string {
  const words =
    name
      .normalize('NFD')
      .replace(/[\p{M}'’]/gu, '')
      .match(/[A-Za-z0-9]+/g) ?? [];
  return words
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('')
    .replace(/^\d+/, '');
}

/** Those that the text declares and that can be seated. */
export function personalitiesIn(text: string): string[] {
  return [...text.matchAll(/^personality\s+(\w+)/gm)].flatMap(([, name]) => name ?? []);
}

export const starterFor = (identifier: string): string => `/// Opens each talk by accusing its chief suspect.
personality ${identifier} : Bluffer {
    icon "pointing";
    colour "#b0703c";

    // From 0 to 100, rolled for each NPC.
    property boldness = 60 to 80;
    property talkativeness = 60 to 80;
    property credulity = 45 to 55;
    property conformity = 40 to 60;
    property spite = 20 to 40;
    property loyalty = 40 to 60;

    // The first decision that matches is taken.
    // Ctrl+Space lists what it can ask and do.

    /// It names its chief suspect before anything else.
    decision PointAFinger on talk before Account {
        when said() == 0;
        pick $c from @others;
        where !is_ally($c);
        best suspicion($c);
        do accuse($c);
    }
}
`;
