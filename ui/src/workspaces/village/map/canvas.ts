/**
 * Draws on the processor. For many small sprites that is fast enough anywhere, while WebKit's accelerated
 * canvas is over twenty times slower on a machine without a graphics card.
 */
export function brushOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  return canvas.getContext('2d', { willReadFrequently: true });
}
