// Scrolling, the wheel, and changes of size and visibility.
import { resizedAroundSelection } from '../actions/sight';
import { reportSize, setVisible } from '../actions/surroundings';
import { scrolled, zoom } from '../actions/viewport';
import { placeOf, scroller } from '../dom/chart';
import { around } from '../dom/find';
import { state, subscribe, whenChanged } from '../state/store';

/** How far the wheel turns for one step of zoom, in pixels. */
const ZOOM_STEP = 40;

/** Each page has a chart element of its own. */
export function listenToChart(): void {
  const sizes = new ResizeObserver(resizedAroundSelection);
  subscribe(whenChanged(() => [state.page], () => {
    const chart = scroller();
    sizes.disconnect();
    if (!chart) return;
    sizes.observe(chart);
    chart.addEventListener('scroll', scrolled, { passive: true });
  }));
}

/** Zooms on Ctrl+wheel. It listens only while the key is down, so that plain scrolling never waits for a script. */
export function listenToWheel(): void {
  let turned = 0;
  const onWheel = (event: WheelEvent) => {
    if (!state.sheet || !(event.ctrlKey || event.metaKey) || !around(event.target, '#scroller')) return;
    event.preventDefault();
    turned += event.deltaY;
    if (Math.abs(turned) < ZOOM_STEP) return;
    zoom(turned < 0 ? 'closer' : 'farther', placeOf(event).x - state.sheet.scrollX);
    turned = 0;
  };
  addEventListener('keydown', ({ ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey) addEventListener('wheel', onWheel, { passive: false });
  });
  addEventListener('keyup', () => removeEventListener('wheel', onWheel));
}

export function listenToVisibility(): void {
  let inSight = true;
  const tell = () => setVisible(inSight && !document.hidden);
  document.addEventListener('visibilitychange', tell);
  // A frame scrolled out of the conversation, or hidden by its host, still counts as a visible document.
  new IntersectionObserver((entries) => {
    inSight = entries.at(-1)?.isIntersecting ?? true;
    tell();
  }).observe(document.documentElement);
  tell();
}

export function listenToPageSize(): void {
  if (!state.abilities.includes('grow')) return;
  new ResizeObserver(() => {
    const { width, height } = document.body.getBoundingClientRect();
    if (width > 0 && height > 0) reportSize(Math.ceil(width), Math.ceil(height));
  }).observe(document.body);
}
