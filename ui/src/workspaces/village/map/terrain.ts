// The ground, painted once for each map and zoom.
import { brushOf } from './canvas';

/** Ground that blocks the way stands on grass. */
const GROUND: Record<string, string> = {
  '=': '#8a7350',
  _: '#7a5a3c',
  ',': '#66562f',
  '~': '#35607e',
  '#': '#7a5a3c',
};
const GRASS = '#4a6436';
const CROWNS = ['#2f4d2a', '#35562d', '#2a4528', '#3d5c2c'];
/** Pixels along the longer side, which bounds the memory. */
const LARGEST = 4096;

type Brush = CanvasRenderingContext2D;

/** A steady number from 0 to 1 for each tile and use. */
function noise(x: number, y: number, use = 0): number {
  const hash = Math.imul(x * 73856093 + use * 83492791, 2654435761) ^ Math.imul(y + 17, 2246822519);
  return (Math.imul(hash ^ (hash >>> 15), 2654435761) >>> 8) / 2 ** 24;
}

function disc(brush: Brush, colour: string, x: number, y: number, radius: number): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

function box(brush: Brush, colour: string, ...area: [number, number, number, number]): void {
  brush.fillStyle = colour;
  brush.fillRect(...area);
}

function texture(brush: Brush, letter: string, x: number, y: number, above: string): void {
  const [across, down] = [x + 0.1 + 0.7 * noise(x, y, 1), y + 0.1 + 0.7 * noise(x, y, 2)];
  if (letter === '~') {
    if (above !== '~') box(brush, '#0003', x, y, 1, 0.14);
    box(brush, '#ffffff26', across - 0.1, down, 0.35, 0.05);
  } else if (letter === ',') {
    for (const row of [0.2, 0.7]) box(brush, '#9aa04c88', x, y + row, 1, 0.12);
  } else if (letter === '_') {
    for (const row of [0, 0.5]) box(brush, '#0002', x, y + row, 1, 0.04);
  } else if (letter === '=') {
    disc(brush, '#0002', across, down, 0.06);
  } else if (letter === '.' && noise(x, y, 3) < 0.04) {
    disc(brush, noise(x, y, 4) < 0.5 ? '#e8dca0' : '#d9a8c0', across, down, 0.06);
  } else if (letter === '.' && noise(x, y, 3) < 0.35) {
    for (const blade of [0, 0.1]) box(brush, '#7fa05566', across + blade, down - blade / 2, 0.04, 0.16);
  }
}

function obstacle(brush: Brush, letter: string, x: number, y: number, below: string): void {
  if (letter === '#') {
    box(brush, '#a39582', x, y, 1, 1);
    box(brush, '#0002', x + (y % 2) / 2, y, 0.05, 1);
    if (below === '#') return;
    box(brush, '#6d6154', x, y + 0.62, 1, 0.38);
    box(brush, '#0003', x, y + 1, 1, 0.16);
  } else if (letter === 'T') {
    const [radius, middle] = [0.5 + 0.14 * noise(x, y, 5), x + 0.42 + 0.16 * noise(x, y, 6)];
    disc(brush, '#0004', middle + 0.1, y + 0.64, radius);
    disc(brush, CROWNS[Math.floor(noise(x, y, 7) * CROWNS.length)] ?? GRASS, middle, y + 0.46, radius);
    disc(brush, '#b8d87a22', middle - 0.14, y + 0.3, radius * 0.55);
  }
}

export function paintTerrain(rows: readonly string[], wantedTile: number): HTMLCanvasElement {
  const width = rows[0]?.length ?? 1;
  const tile = Math.max(1, Math.min(wantedTile, Math.floor(LARGEST / Math.max(width, rows.length))));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * tile,
    height: rows.length * tile,
  });
  const brush = brushOf(canvas);
  if (!brush) return canvas;
  brush.scale(tile, tile);
  const at = (x: number, y: number): string => rows[y]?.[x] ?? '';
  const each = (paint: (letter: string, x: number, y: number) => void): void =>
    rows.forEach((row, y) => [...row].forEach((letter, x) => paint(letter, x, y)));
  box(brush, GRASS, 0, 0, width, rows.length);
  each((letter, x, y) => {
    const ground = GROUND[letter];
    if (ground) box(brush, ground, x, y, 1, 1);
    if (tile < 8) return;
    box(brush, `rgb(0 0 0 / ${0.045 * noise(x, y)})`, x, y, 1, 1);
    texture(brush, letter, x, y, at(x, y - 1));
  });
  each((letter, x, y) => obstacle(brush, letter, x, y, at(x, y + 1)));
  return canvas;
}
