import { expect, test } from 'vitest';
import { fit, pan, toMap, zoom } from './camera';

const [map, view] = [
  { width: 60, height: 40 },
  { width: 900, height: 800 },
];

test('a fitted map fills the view along its tighter side', () => {
  expect(toMap(fit(map, view), view, 0, 400)).toEqual([0, 20]);
});

test('zooming keeps the place under the pointer', () => {
  const camera = fit(map, view);
  expect(toMap(zoom(camera, view, 2, 150, 250), view, 150, 250)).toEqual(toMap(camera, view, 150, 250));
});

test('panning stops at the edge', () => {
  expect(pan(fit(map, view), map, 1e6, -1e6)).toMatchObject({ x: 60, y: 0 });
});
