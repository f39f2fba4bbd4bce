export const UNOFFICIAL =
  'Duskwright is unofficial. Blood on the Clocktower is a trademark of Steven Medway and The Pandemonium Institute.';
