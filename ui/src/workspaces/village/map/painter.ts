// Draws one picture of the world.
import type { WorldFrame, WorldInspection } from '$api/generated';
import type { Camera, Size } from './camera';
import type { Figure, Figures } from './figures';
import { placeName, type Plate } from './names';
import { type Look, paintSprite } from './sprites';
import { paintTerrain } from './terrain';

const GOLD = '#f7c87d';
const FONT = '"Inter Variable", sans-serif';
/** Pixels a tile from which names are shown. */
const NAMES_FROM = 13;
const NAME_WIDTH = 120;
const MOST_BUBBLES = 12;
const BUBBLE_WIDTH = 210;

export interface Picture {
  rows: readonly string[];
  looks: readonly Look[];
  figures: Figures;
  frame: WorldFrame;
  selected: WorldInspection | null;
  /** The tile that a click would place on. */
  cursor: [number, number] | null;
  /** From 0 to 1. */
  darkness: number;
  camera: Camera;
  view: Size;
}

export class Painter {
  #brush: CanvasRenderingContext2D;
  #terrain?: { rows: readonly string[]; tile: number; canvas: HTMLCanvasElement };
  #sprites?: { looks: readonly Look[]; size: number; canvases: HTMLCanvasElement[] };
  /** Where the map's corner is, and a tile's size, in pixels. */
  #left = 0;
  #top = 0;
  #tile = 1;

  constructor(brush: CanvasRenderingContext2D) {
    this.#brush = brush;
  }

  paint(picture: Picture): void {
    const { camera, view, figures, frame } = picture;
    const brush = this.#brush;
    // Whole pixels, so that the ground and the sprites are copied and not resampled.
    this.#tile = Math.max(1, Math.floor(camera.tile * devicePixelRatio)) / devicePixelRatio;
    this.#left = Math.round(view.width / 2 - camera.x * this.#tile);
    this.#top = Math.round(view.height / 2 - camera.y * this.#tile);
    brush.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    brush.clearRect(0, 0, view.width, view.height);
    const shown = [...figures.values()].filter((figure) => {
      const [x, y] = this.#pixel(figure);
      return x > -60 && y > -60 && x < view.width + 60 && y < view.height + 60;
    });
    const acts = (figure: Figure): boolean => picture.looks[figure.kind]?.acts ?? false;
    const area = this.#ground(picture.rows);
    this.#figures(
      shown.filter((figure) => !acts(figure)),
      picture.looks,
    );
    if (picture.darkness > 0.01) {
      brush.fillStyle = `rgb(10 14 48 / ${0.52 * picture.darkness})`;
      brush.fillRect(...area);
    }
    if (picture.selected?.template) this.#selection(picture.selected, figures);
    for (const [by, foe] of frame.blows) this.#blow(figures.get(by), figures.get(foe));
    this.#figures(shown.filter(acts), picture.looks);
    if (picture.cursor) this.#square(picture.cursor, 0, GOLD);
    if (this.#tile >= NAMES_FROM && shown.length < 500) {
      const taken: Plate[] = [];
      for (const [id, name] of frame.names) this.#name(figures.get(id), name, taken);
    }
    for (const [id, words] of frame.speech.slice(0, MOST_BUBBLES)) this.#bubble(figures.get(id), words);
  }

  /** The place on the map at a pixel of the latest picture. */
  placeAt(left: number, top: number): [number, number] {
    return [(left - this.#left) / this.#tile, (top - this.#top) / this.#tile];
  }

  #pixel({ x, y }: { x: number; y: number }): [number, number] {
    return [this.#left + x * this.#tile, this.#top + y * this.#tile];
  }

  #ground(rows: readonly string[]): [number, number, number, number] {
    const pixels = Math.round(this.#tile * devicePixelRatio);
    // Large grounds are painted for a few sizes only, or zooming would stutter.
    const tile = pixels <= 24 ? pixels : pixels <= 40 ? 40 : 64;
    if (this.#terrain?.rows !== rows || this.#terrain.tile !== tile) {
      this.#terrain = { rows, tile, canvas: paintTerrain(rows, tile) };
    }
    const area = [
      this.#left,
      this.#top,
      (rows[0]?.length ?? 0) * this.#tile,
      rows.length * this.#tile,
    ] as const;
    this.#brush.drawImage(this.#terrain.canvas, ...area);
    return [...area];
  }

  get #side(): number {
    return Math.round(Math.max(6, this.#tile * 1.15 + Math.min(5, this.#tile / 3)));
  }

  #figures(figures: readonly Figure[], looks: readonly Look[]): void {
    const [side, size] = [this.#side, Math.round(this.#side * devicePixelRatio)];
    if (this.#sprites?.looks !== looks || this.#sprites.size !== size)
      this.#sprites = { looks, size, canvases: [] };
    for (const figure of figures) {
      const [look, [x, y]] = [looks[figure.kind], this.#pixel(figure)];
      if (!look) continue;
      const sprite = (this.#sprites.canvases[figure.kind] ??= paintSprite(look, size));
      this.#brush.drawImage(sprite, Math.round(x - side / 2), Math.round(y - side / 2), side, side);
    }
  }

  #stroke(
    colour: string,
    width: number,
    dash: number[],
    trace: (brush: CanvasRenderingContext2D) => void,
  ): void {
    const brush = Object.assign(this.#brush, { strokeStyle: colour, lineWidth: width, lineJoin: 'round' });
    brush.setLineDash(dash);
    brush.beginPath();
    trace(brush);
    brush.stroke();
    brush.setLineDash([]);
  }

  #square([x, y]: readonly [number, number], reach: number, colour: string): void {
    const side = (2 * reach + 1) * this.#tile;
    this.#stroke(colour, 1.5, [], (brush) =>
      brush.rect(...this.#pixel({ x: x - reach, y: y - reach }), side, side),
    );
  }

  #ring(at: { x: number; y: number }, colour: string, dash: number[]): void {
    this.#stroke(colour, 2.5, dash, (brush) =>
      brush.arc(...this.#pixel(at), this.#side / 2 + 4, 0, 2 * Math.PI),
    );
  }

  #selection({ id, at, path, target, sight, decisions }: WorldInspection, figures: Figures): void {
    const self = figures.get(id) ?? { x: at[0] + 0.5, y: at[1] + 0.5 };
    if (decisions.length > 0) this.#square(at, sight, '#f7c87d44');
    this.#stroke(GOLD, 2, [2, 5], (brush) => {
      brush.moveTo(...this.#pixel(self));
      for (const [x, y] of path) brush.lineTo(...this.#pixel({ x: x + 0.5, y: y + 0.5 }));
    });
    this.#ring(self, GOLD, []);
    const wanted = target === null ? undefined : figures.get(target);
    if (wanted) this.#ring(wanted, GOLD, [4, 4]);
  }

  #blow(by?: Figure, foe?: Figure): void {
    if (!by || !foe) return;
    this.#stroke('#ff8a6a', 2, [], (brush) => {
      brush.moveTo(...this.#pixel(by));
      brush.lineTo(...this.#pixel(foe));
    });
    this.#ring(foe, '#ff6a4a', []);
  }

  #name(figure: Figure | undefined, name: string, taken: Plate[]): void {
    if (!figure) return;
    const [x, y] = this.#pixel(figure);
    const style = {
      font: `600 10.5px ${FONT}`,
      textAlign: 'center',
      textBaseline: 'top',
      lineWidth: 3,
      lineJoin: 'round',
    };
    const brush = Object.assign(this.#brush, style, { fillStyle: '#fff6e6', strokeStyle: '#17110fcc' });
    const width = Math.min(NAME_WIDTH, brush.measureText(name).width);
    const plate = placeName({ x, y }, this.#side / 2 + 1, width, taken);
    if (!plate) return;
    taken.push(plate);
    brush.strokeText(name, plate.x, plate.top, NAME_WIDTH);
    brush.fillText(name, plate.x, plate.top, NAME_WIDTH);
  }

  #bubble(figure: Figure | undefined, words: string): void {
    if (!figure) return;
    const brush = Object.assign(this.#brush, {
      font: `12px ${FONT}`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    const lines: string[] = [];
    for (const word of words.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && brush.measureText(longer).width < BUBBLE_WIDTH)
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    const width =
      Math.min(BUBBLE_WIDTH, Math.max(...lines.map((line) => brush.measureText(line).width))) + 14;
    const [[x, y], height] = [this.#pixel(figure), lines.length * 15 + 6];
    const bottom = y - this.#side / 2 - 6;
    brush.fillStyle = '#fbf3e2';
    brush.beginPath();
    brush.roundRect(x - width / 2, bottom - height, width, height, 7);
    brush.moveTo(x + 4, bottom);
    brush.lineTo(x, bottom + 5);
    brush.lineTo(x - 4, bottom);
    brush.fill();
    brush.fillStyle = '#2c2018';
    lines.forEach((line, at) => brush.fillText(line, x, bottom - height + 11 + at * 15, BUBBLE_WIDTH));
  }
}
