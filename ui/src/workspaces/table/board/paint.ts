/** Paints the room and the table top. As CSS, their gradients and shadows would be redone at every vote. */
import type { Box, Ring } from './layout';

export interface Palette {
  room: string;
  felt: string;
  edge: string;
  brass: string;
  /** The phase's colour. */
  tint: string;
}

type Brush = CanvasRenderingContext2D;

const PLANK = 62;

function wash(brush: Brush, colour: string | CanvasGradient, alpha: number): void {
  // A name that is no colour leaves the style as it was.
  brush.fillStyle = 'transparent';
  [brush.fillStyle, brush.globalAlpha] = [colour, alpha];
  brush.fill();
  brush.globalAlpha = 1;
}

function line(brush: Brush, colour: string, width: number, alpha: number): void {
  [brush.strokeStyle, brush.lineWidth, brush.globalAlpha] = [colour, width, alpha];
  brush.stroke();
  brush.globalAlpha = 1;
}

/** Fills the current path with an elliptical gradient around the middle of `box`. */
function glow(brush: Brush, { width, height }: Box, stops: [number, string][], alpha: number): void {
  brush.save();
  brush.transform(width / 2, 0, 0, height / 2, width / 2, height / 2);
  const gradient = brush.createRadialGradient(0, 0, 0, 0, 0, 1.4);
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  wash(brush, gradient, alpha);
  brush.restore();
}

export function paintRoom(brush: Brush, box: Box, palette: Palette, picture?: HTMLImageElement): void {
  brush.beginPath();
  brush.rect(0, 0, box.width, box.height);
  wash(brush, palette.room, 1);
  wash(brush, palette.tint, 0.24);
  if (!picture)
    return glow(
      brush,
      box,
      [
        [0.45, 'transparent'],
        [1, 'black'],
      ],
      0.3,
    );
  const [width, height] = [picture.naturalWidth || box.width, picture.naturalHeight || box.height];
  const scale = Math.max(box.width / width, box.height / height);
  brush.globalAlpha = 0.85;
  brush.drawImage(
    picture,
    (box.width - width * scale) / 2,
    (box.height - height * scale) / 2,
    width * scale,
    height * scale,
  );
  brush.globalAlpha = 1;
}

/** The top reaches to the middle of the tokens. */
export function paintTable(brush: Brush, box: Box, palette: Palette, { token, seat }: Ring): void {
  const [left, top] = [seat.width * 0.52, token * 0.62];
  const [width, height] = [box.width - 2 * left, box.height - top - token * 0.5 - 30];
  const outline = (grown: number, lowered = 0): void => {
    const [across, down] = [width + 2 * grown, height + 2 * grown];
    brush.beginPath();
    brush.roundRect(left - grown, top - grown + lowered, across, down, [
      { x: across * 0.44, y: down * 0.46 },
    ]);
  };
  for (let spread = 34; spread > 8; spread -= 4) {
    outline(spread, 14);
    wash(brush, 'black', 0.055);
  }
  outline(10);
  wash(brush, palette.edge, 1);
  line(brush, palette.brass, 1, 0.3);

  outline(0);
  wash(brush, palette.felt, 1);
  wash(brush, palette.tint, 0.14);
  glow(
    brush,
    box,
    [
      [0, 'rgb(255 190 105 / 0.11)'],
      [0.4, 'rgb(255 190 105 / 0)'],
      [0.41, 'transparent'],
      [0.75, 'rgb(40 20 5 / 0.24)'],
    ],
    1,
  );
  line(brush, palette.brass, 1, 0.45);
  brush.save();
  brush.clip();
  for (let plank = 0; plank * PLANK < width; plank++) {
    brush.fillStyle = 'rgb(0 0 0 / 0.08)';
    brush.fillRect(Math.round(left) + plank * PLANK, top, 1, height);
    brush.fillStyle = 'rgb(0 0 0 / 0.025)';
    if (plank % 2 === 1) brush.fillRect(Math.round(left) + plank * PLANK, top, PLANK, height);
  }
  brush.restore();
  for (const inlay of [-13, -16]) {
    outline(inlay);
    line(brush, palette.brass, 1, 0.24);
  }
}
