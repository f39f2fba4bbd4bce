// Compares the two Debian packages that `cargo xtask footprint` leaves in target/footprint.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REPOSITORY } from '../harness/desktop.ts';
import { measureLaunch, Screen, type Launch } from './launch.ts';

const ROUNDS = 7;
const LARGEST_INSTALLER_MB = 25;
const HIGHEST_RATIO = 1.5;

const scratch = mkdtempSync(join(tmpdir(), 'duskwright-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

interface App {
  folder: string;
  megabytes: number;
  launches: Launch[];
}

function unpack(name: string): App {
  const [installer, folder] = [join(REPOSITORY, `target/footprint/${name}.deb`), join(scratch, name)];
  if (!existsSync(installer)) throw new Error(`${installer} is missing. Run: cargo xtask footprint`);
  execFileSync('dpkg-deb', ['--extract', installer, folder]);
  return { folder, megabytes: statSync(installer).size / 1e6, launches: [] };
}

function median({ launches }: App, figure: keyof Launch): number {
  return launches.map((launch) => launch[figure]).sort((a, b) => a - b)[launches.length >> 1] ?? NaN;
}

const [studio, empty] = [unpack('studio'), unpack('empty')];
const screen = await Screen.start(scratch);
// In turns, so that both meet the same machine. Round 0 fills the caches, and does not count.
for (let round = 0; round <= ROUNDS; round++) {
  for (const { folder, launches } of [studio, empty]) {
    const launch = await measureLaunch(
      join(folder, 'usr/bin/duskwright-studio'),
      join(folder, 'home'),
      screen,
    );
    if (round > 0) launches.push(launch);
  }
}
await screen.stop();

function judge(title: string, own: number, peer: number, most: number): void {
  const verdict = own <= most ? 'ok' : 'MISSED';
  const figures = [own, peer, most].map((figure) => figure.toFixed(1).padStart(10)).join('');
  console.log(`${title.padEnd(24)}${figures}${(own / peer).toFixed(2).padStart(8)}  ${verdict}`);
  if (verdict !== 'ok') process.exitCode = 1;
}

console.log(`${''.padEnd(24)}    Studio     Empty   At most   Ratio`);
judge('Installer, MB', studio.megabytes, empty.megabytes, LARGEST_INSTALLER_MB);
for (const [title, figure] of [
  ['Launch to window, ms', 'milliseconds'],
  ['Idle memory, MB', 'megabytes'],
] as const) {
  const peer = median(empty, figure);
  judge(title, median(studio, figure), peer, peer * HIGHEST_RATIO);
}
