// One sample of one contender: load, heap, edit and scroll, in a fresh browser context.
import { setTimeout as sleep } from 'node:timers/promises';
import { addDays } from './schedule.mjs';

const LIMIT_MS = 20_000, PHASE_MS = 4000, NOTCH = 120, STEPS = 60, EDITS = 10;

export const quantile = (values, q) => values.toSorted((a, b) => a - b)[Math.ceil(q * values.length) - 1];

// Runs in the page before its own scripts.
function instrument(hooks) {
  if (window !== top) return;
  // Resolves with the time at which the main thread finished the first frame where test() held.
  const painted = (test) => new Promise((resolve) => {
    requestAnimationFrame(function poll() {
      let met = false;
      try { met = test(); } catch { /* not there yet */ }
      if (!met) return requestAnimationFrame(poll);
      scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' });
    });
  });
  // A scroll event fires at the head of a frame, as drag input does, so no wait for the display is counted.
  let trigger;
  const frameStart = (action) => {
    if (!trigger) {
      trigger = document.body.appendChild(document.createElement('div'));
      trigger.style.cssText = 'position:fixed;top:0;width:1px;height:1px;overflow:hidden;visibility:hidden';
      trigger.appendChild(document.createElement('div')).style.height = '99px';
    }
    trigger.onscroll = action;
    trigger.scrollTop++;
  };
  window.__bench = {
    hooks,
    loaded: painted(hooks.ready),
    whole: () => painted(hooks.wholeAt).then(hooks.wholeAt),
    scrolled: (from) => painted(() => hooks.scrollTop() !== from).then(() => hooks.scrollTop()),
    edit: (change) => new Promise((resolve, reject) => {
      const before = hooks.barX(change);
      frameStart(() => {
        const began = performance.now();
        try { hooks.edit(change); } catch (error) { reject(error); }
        painted(() => hooks.barX(change) !== before).then((at) => resolve(at - began));
      });
    }),
  };
}

function limited(what, promise) {
  return Promise.race([promise, sleep(LIMIT_MS, null, { ref: false }).then(() => { throw new Error(`${what} over 20 s`); })]);
}

// Processor time spent so far by the page's main thread, in ms.
async function busy(cdp) {
  const all = Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value]));
  return (all.TaskDuration - all.DevToolsCommandDuration) * 1000;
}

async function edits(page, schedule) {
  const task = schedule.tasks[3], last = schedule.tasks.find(({ end }) => end === schedule.end).id;
  const times = [];
  for (const stop = Date.now() + PHASE_MS; times.length < EDITS && (times.length < 2 || Date.now() < stop);) {
    const shift = times.length % 2 ? 14 : 7;
    const change = { id: task.id, row: task.id, name: task.name, start: addDays(task.start, shift), end: addDays(task.end, shift), last };
    times.push(await page.evaluate((c) => __bench.edit(c), change));
    await sleep(50);
  }
  return { edit: quantile(times, 0.5) };
}

// One wheel notch per frame; everything the main thread does until the next notch is charged to it.
async function scroll(page, cdp, { scrollAt: { x, y }, blank }, { start, tasks }) {
  const call = async (expression) => (await cdp.send('Runtime.evaluate', { expression, awaitPromise: true })).result.value;
  // Turn back before the bars leave the visible dates, but go at least one screen down.
  const rows = tasks.filter((task) => task.start < addDays(start, 110)).length;
  const turn = Math.max(6, Math.floor((rows * 30 - 720) / NOTCH));
  await page.mouse.move(x, y);
  const times = [];
  let position = await call('__bench.hooks.scrollTop()'), travelled = 0, blanks = 0, spent = await busy(cdp);
  const stop = Date.now() + PHASE_MS, backAtTop = () => times.length % (2 * turn) === 0;
  while (backAtTop() || (times.length < STEPS && (times.length < 20 || Date.now() < stop))) {
    const deltaY = Math.floor(times.length / turn) % 2 ? -NOTCH : NOTCH;
    await cdp.send('Input.dispatchMouseEvent', { type: 'mouseWheel', x, y, deltaX: 0, deltaY });
    const next = await call(`__bench.scrolled(${position})`), total = await busy(cdp);
    times.push(total - spent);
    travelled += Math.abs(next - position);
    [position, spent] = [next, total];
    if (blank && await call('__bench.hooks.blank()')) blanks++;
  }
  return { scroll50: quantile(times, 0.5), scroll95: quantile(times, 0.95), steps: times.length, pxPerStep: travelled / times.length, blanks };
}

export async function measure(browser, contender, url, schedule, shotPrefix) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, timezoneId: 'UTC', locale: 'en-US' });
  const sample = {};
  try {
    const page = await context.newPage();
    const cdp = await context.newCDPSession(page);
    page.on('pageerror', (error) => { sample.pageError ??= error.message; });
    const hooks = ['ready', 'scrollTop', 'edit', 'barX', 'wholeAt', 'wasmBytes', 'blank'].map((key) => `${key}: ${contender[key]}`);
    await page.addInitScript(`(${instrument})({ ${hooks} })`);
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    await sleep(200);

    let previous;
    const shot = async (step) => {
      if (!shotPrefix) return;
      const picture = await page.screenshot({ path: `${shotPrefix}-${step}.png`, timeout: LIMIT_MS });
      if (previous?.equals(picture)) throw new Error(`${step} changed no pixel`);
      previous = picture;
    };

    sample.load = await limited('load', page.goto(url, { waitUntil: 'commit' }).then(() => page.evaluate(() => __bench.loaded)));
    sample.loadCpu = await limited('settling', busy(cdp));
    sample.whole = contender.wholeAt ? await limited('whole', page.evaluate(() => __bench.whole())) : sample.load;
    await shot('load');
    await sleep(300);
    sample.bytes = await limited('settling', page.evaluate(() => performance.getEntries().reduce((sum, e) => sum + (e.decodedBodySize ?? 0), 0)));
    await cdp.send('HeapProfiler.collectGarbage');
    const heap = await cdp.send('Runtime.getHeapUsage');
    sample.heap = heap.usedSize + (heap.backingStorageSize ?? 0) + await page.evaluate(() => __bench.hooks.wasmBytes?.() ?? 0);
    if (contender.edit) {
      const result = await limited('edit', edits(page, schedule));
      await shot('edit');
      Object.assign(sample, result);
    }
    const result = await limited('scroll', scroll(page, cdp, contender, schedule));
    await shot('scroll');
    Object.assign(sample, result);
  } catch (error) {
    sample.error = error.message.split('\n')[0];
  }
  await context.close();
  return sample;
}
