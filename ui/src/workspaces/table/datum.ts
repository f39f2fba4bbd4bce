import type { Datum, SeatCard, TableView, Viewer } from '$api/generated';

/** Equal for equal values, since they are plain data with keys in one order. */
export const keyOf = (value: Datum | Viewer): string => JSON.stringify(value);

export const seatOf = (value: Datum): number | null => (value.kind === 'seat' ? value.value : null);

/** The viewer's seat; `null` for the game master and guests. */
export const viewerSeat = (viewer: Viewer): number | null => (viewer.kind === 'seat' ? viewer.seat : null);

export const viewerCard = ({ seats, viewer }: TableView): SeatCard | undefined =>
  seats.find(({ id }) => id === viewerSeat(viewer));
