// Each template's picture, drawn once for each size, so that a frame only copies pixels.
import type { WorldKind } from '$api/generated';
import { drawing } from '$lib/icons/library';
import { brushOf } from './canvas';

export const PLAIN_COLOUR = '#e8dcc0';

export interface Look {
  name: string;
  colour: string;
  /** It has decisions, and is drawn as a token. */
  acts: boolean;
  /** On a square of 512. Empty without an icon, or until it has loaded. */
  shapes: string[];
}

/** Reactive, as the icons load. */
export function lookOf({ name, icon, colour, decisions }: WorldKind): Look {
  const picture = icon ? drawing(icon) : undefined;
  const paths = picture?.side === 512 ? [...picture.body.matchAll(/ d="([^"]+)"/g)] : [];
  return {
    name,
    colour: colour ?? PLAIN_COLOUR,
    acts: decisions.length > 0,
    shapes: paths.map((path) => path[1] ?? ''),
  };
}

export function paintSprite({ name, colour, acts, shapes }: Look, size: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const brush = brushOf(canvas);
  if (!brush) return canvas;
  brush.translate(size / 2, size / 2);
  brush.scale(size / 512, size / 512);
  if (acts) {
    Object.assign(brush, { fillStyle: '#1d1512', strokeStyle: colour, lineWidth: 30 });
    brush.arc(0, 0, 236, 0, 2 * Math.PI);
    brush.fill();
    brush.stroke();
  }
  brush.scale(acts ? 0.68 : 0.76, acts ? 0.68 : 0.76);
  Object.assign(brush, { fillStyle: colour, strokeStyle: '#17110fcc', lineWidth: 60, lineJoin: 'round' });
  if (shapes.length === 0) {
    Object.assign(brush, { font: 'bold 440px sans-serif', textAlign: 'center', textBaseline: 'middle' });
    brush.strokeText(name.slice(0, 1), 0, 20);
    brush.fillText(name.slice(0, 1), 0, 20);
  }
  brush.translate(-256, -256);
  const paths = shapes.map((shape) => new Path2D(shape));
  paths.forEach((path) => brush.stroke(path));
  paths.forEach((path) => brush.fill(path));
  return canvas;
}
