// What WebDriver cannot reach, done with xdotool: the window itself, menus, dialogs, and drags.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ProcessGroup } from './desktop.ts';
import { until } from './until.ts';

const named = (pattern: string): string[] => ['search', '--onlyvisible', '--name', pattern];
const MAIN_TITLE = 'Duskwright$';
const MAIN_WINDOW = named(MAIN_TITLE);

export class Native {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  xdotool(...args: string[]): string {
    return execFileSync('xdotool', args, { env: this.env, encoding: 'utf8', timeout: 20_000 }).trim();
  }

  /** By a pattern for its title; by default, the studio's own window. */
  isShown(title = MAIN_TITLE): boolean {
    return spawnSync('xdotool', named(title), { env: this.env }).status === 0;
  }

  resize(width: number, height: number): void {
    this.xdotool(...MAIN_WINDOW, 'windowmove', '0', '0', 'windowsize', String(width), String(height));
  }

  /** Keys as the window gets them, before the page does; `press('alt+f', 'o')` chooses from a menu. */
  press(...chords: string[]): void {
    this.xdotool(...MAIN_WINDOW, 'windowfocus', '--sync');
    this.xdotool(...chords.flatMap((chord) => ['sleep', '1', 'key', chord]));
  }

  /** Types a path into the dialog of this title, and waits for it to close. */
  async operateDialog(title: string, path: string): Promise<void> {
    const dialog = await until(() => this.xdotool(...named(`^${title}`)), `the dialog ${title}`);
    const isClosed = (): boolean => !this.isShown(`^${title}`);
    await until(async () => {
      if (isClosed()) return true;
      // A dialog that is still filling its list drops keys, so this may take a second round.
      this.xdotool('windowfocus', dialog, 'sleep', '0.5', 'key', 'slash', 'sleep', '0.3', 'key', 'ctrl+a');
      this.xdotool('type', '--delay', '1', path);
      this.xdotool('sleep', '0.5', 'key', 'Delete', 'sleep', '0.3', 'key', 'Return');
      return until(isClosed, 'the dialog to close', 5000);
    }, `the dialog ${title} to take ${path}`);
  }

  /** Drags a file from another program onto the studio, and lets go once it `isInviting`. */
  async drag(path: string, scratch: string, isInviting: () => Promise<boolean>): Promise<void> {
    const source = new ProcessGroup(buildDragSource(scratch), [path], this.env);
    const hover = (): Promise<boolean> => {
      this.xdotool('mousemove_relative', '1', '0');
      return isInviting();
    };
    try {
      await source.ready(() => this.xdotool(...named('^Drag source$')));
      const way = [60, 80, 500, 600].flatMap((at) => ['mousemove', `${at}`, `${at}`, 'sleep', '0.1']);
      await until(() => {
        this.xdotool('mousemove', '50', '50', 'mouseup', '1', 'sleep', '0.3', 'mousedown', '1', ...way);
        return until(hover, 'the studio to notice the file', 10_000);
      }, 'a drag');
      this.xdotool('mouseup', '1');
      await until(async () => !(await isInviting()), 'the drop');
    } finally {
      await source.stop();
    }
  }
}

function buildDragSource(folder: string): string {
  const gtk = execFileSync('pkg-config', ['--cflags', '--libs', 'gtk+-3.0'], { encoding: 'utf8' });
  const [source, program] = [join(import.meta.dirname, 'drag-source.c'), join(folder, '.drag-source')];
  execFileSync('cc', ['-Wall', source, '-o', program, ...gtk.trim().split(/\s+/)]);
  return program;
}
