// Measures how smooth the Village is in the real window with 1,000 objects, half of which move:
// npx tsx e2e/village-frames.ts
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { VillageState } from '../src/api/generated.ts';
import { REPOSITORY } from './harness/desktop.ts';
import { StudioWindow } from './harness/window.ts';

const SECONDS = 8;
/** The page's own work must leave half of a frame at 60 Hz to the browser. */
const MOST_MS_A_FRAME = 8;
/** A crowd may cost this share of the frames that a nearly empty map gets on the same machine. */
const LEAST_SHARE_OF_FRAMES = 0.75;
const MIX = { Villager: 0.2, Cow: 0.3, Bush: 0.4, Rock: 0.1 };

interface Measure {
  objects: number;
  framesASecond: number;
  ticksASecond: number;
  /** Milliseconds in the map's frame callback. */
  median: number;
  slow: number;
}

function writeWorld(objects: number): string {
  const folder = mkdtempSync(join(tmpdir(), 'crowd-'));
  cpSync(join(REPOSITORY, 'modes/village'), folder, { recursive: true });
  const places = Object.entries(MIX).map(
    ([template, share]) => `[[place]]\ntemplate = "${template}"\ncount = ${Math.round(objects * share)}\n`,
  );
  writeFileSync(join(folder, 'world.toml'), `width = 100\nheight = 70\n\n${places.join('\n')}`);
  return folder;
}

/** Runs in the page: notes how long each frame callback takes. */
function timeFrames(): void {
  const [costs, request]: [number[], typeof requestAnimationFrame] = [[], requestAnimationFrame.bind(window)];
  Object.assign(window, { costs });
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const started = performance.now();
      callback(now);
      costs.push(performance.now() - started);
    });
}

async function measure(objects: number): Promise<Measure> {
  const folder = writeWorld(objects);
  const app = await StudioWindow.open({ args: [folder] });
  const run = (): Promise<VillageState> => app.call<VillageState>('village.state');
  try {
    await app.until(() => app.call('modes.state'));
    await app.call('village.start', '1');
    await app.click('Village', 'nav');
    await app.click('Run the world');
    await sleep(1500);
    const [first, started] = [(await run()).frame, Date.now()];
    await app.evaluate(timeFrames);
    await sleep(SECONDS * 1000);
    const costs = await app.evaluate(() => (window as unknown as { costs: number[] }).costs);
    const [last, seconds] = [(await run()).frame, (Date.now() - started) / 1000];
    costs.sort((a, b) => a - b);
    return {
      objects: Math.min(first.objects.length, last.objects.length) / 5,
      framesASecond: Math.round(costs.length / seconds),
      ticksASecond: Math.round((10 * (last.tick - first.tick)) / seconds) / 10,
      median: costs[Math.floor(costs.length / 2)] ?? NaN,
      slow: costs[Math.floor(costs.length * 0.95)] ?? NaN,
    };
  } finally {
    await app.close();
    rmSync(folder, { recursive: true });
  }
}

// A little more than 1,000, since some are eaten.
const [few, crowd] = [await measure(100), await measure(1150)];
for (const { objects, framesASecond, ticksASecond, median, slow } of [few, crowd]) {
  console.log(
    `${objects} objects: ${framesASecond} frames and ${ticksASecond} ticks a second; ` +
      `a frame takes ${median.toFixed(1)} ms, and ${slow.toFixed(1)} ms at the 95th percentile`,
  );
}
const isSmooth =
  crowd.median <= MOST_MS_A_FRAME && crowd.framesASecond >= LEAST_SHARE_OF_FRAMES * few.framesASecond;
if (!isSmooth || crowd.objects < 1000) process.exitCode = 1;
