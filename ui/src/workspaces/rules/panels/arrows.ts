/** From one phase's card to another's, by their places in the column. */
export interface Link {
  from: number;
  to: number;
}

export const CARD_GAP = 24;
const LANE_WIDTH = 10;
const CORNER = 8;
const HEAD_MIDDLE = 20;
const FOOT_MIDDLE = 16;
const STRAIGHT_INSET = 21;

const isStraight = ({ from, to }: Link): boolean => to === from + 1;

/** The room left of the cards: one lane for each arrow that goes round them. */
export const gutterWidth = (links: Link[]): number =>
  CORNER + LANE_WIDTH * links.filter((link) => !isStraight(link)).length;

/** An SVG path for each link, from the foot of a card to the head of the next. Short ways take the inner lanes. */
export function arrowPaths(links: Link[], heights: number[]): string[] {
  const top = (index: number): number =>
    heights.slice(0, index).reduce((sum, height) => sum + height + CARD_GAP, 0);
  const edge = gutterWidth(links);
  const length = ({ from, to }: Link): number => Math.abs(to - from);
  const detours = links.filter((link) => !isStraight(link)).sort((a, b) => length(a) - length(b));

  return links.map((link) => {
    const foot = top(link.from + 1) - CARD_GAP;
    if (isStraight(link)) return `M${edge + STRAIGHT_INSET} ${foot + 1}v${CARD_GAP - 3}m-4 -5l4 5l4 -5`;
    const lane = edge - CORNER - LANE_WIDTH * (detours.indexOf(link) + 1);
    const [start, end] = [foot - FOOT_MIDDLE, top(link.to) + HEAD_MIDDLE];
    const turn = Math.sign(end - start) * CORNER;
    return (
      `M${edge - 1} ${start}H${lane + CORNER}q${-CORNER} 0 ${-CORNER} ${turn}` +
      `V${end - turn}q0 ${turn} ${CORNER} ${turn}H${edge - 2}m-5 -4l5 4l-5 4`
    );
  });
}
