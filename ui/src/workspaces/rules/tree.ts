import type { TreeFile } from '$api/generated';
import { kindOf } from './paths';

export interface TreeRow {
  path: string;
  name: string;
  depth: number;
  folder: boolean;
  library: boolean;
}

/** The mode's own rules first, then its other files and folders, and what it builds on last. */
function weight({ path, folder, library }: TreeRow): number {
  if (library) return folder ? 5 : 4;
  if (folder) return 3;
  return kindOf(path) === 'rules' ? 1 : 2;
}

/** The rows of the tree from the top, leaving out what lies in closed folders. */
export function treeRows(
  files: TreeFile[],
  isOpen: (folder: TreeRow) => boolean,
  parent = '',
  depth = 0,
): TreeRow[] {
  const children = new Map<string, { row: TreeRow; files: TreeFile[] }>();
  for (const file of files) {
    const [name = '', ...below] = file.path.slice(parent.length).split('/');
    const row = { path: parent + name, name, depth, folder: below.length > 0, library: true };
    const child = children.get(name) ?? { row, files: [] };
    child.row.library &&= file.library;
    child.files.push(file);
    children.set(name, child);
  }
  return [...children.values()]
    .sort(
      (a, b) =>
        weight(a.row) - weight(b.row) || a.row.name.localeCompare(b.row.name, undefined, { numeric: true }),
    )
    .flatMap(({ row, files }) => [
      row,
      ...(row.folder && isOpen(row) ? treeRows(files, isOpen, `${row.path}/`, depth + 1) : []),
    ]);
}
