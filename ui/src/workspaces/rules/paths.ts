export type FileKind = 'rules' | 'texts' | 'manifest' | 'test' | 'image' | 'other';

const KINDS: [RegExp, FileKind][] = [
  [/\.(w5logic|npc)$/i, 'rules'],
  [/\.ftl$/i, 'texts'],
  [/\.toml$/i, 'manifest'],
  [/\.jsonl?$/i, 'test'],
  [/\.(png|jpe?g|gif|webp|svg|avif)$/i, 'image'],
];

export const kindOf = (path: string): FileKind => KINDS.find(([ending]) => ending.test(path))?.[1] ?? 'other';

export const holdsTemplates = (path: string): boolean => /\.npc$/i.test(path);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** Whether `path` is `root` or lies below it. */
export const isWithin = (path: string, root: string): boolean => path === root || path.startsWith(`${root}/`);

const ICONS: Record<FileKind, string> = {
  rules: 'ui:scroll-text',
  texts: 'ui:languages',
  manifest: 'ui:sliders-horizontal',
  test: 'ui:flask-conical',
  image: 'ui:image',
  other: 'ui:file',
};

export const iconOf = (path: string): string => ICONS[kindOf(path)];
