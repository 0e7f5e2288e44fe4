// Follows the host's theme, language, size and abilities.
import { flag, root } from './dom';
import type { Host } from './host';

/** The tallest that the view grows inside a conversation, in pixels. */
const INLINE_HEIGHT = 680;

let variables: string[] = [];

export function dress(host: Host): void {
  const { theme, locale, styles, displayMode, availableDisplayModes, containerDimensions, safeAreaInsets } = host.context;
  const { style } = root;
  const box: { height?: number | undefined; maxHeight?: number | undefined } = { ...containerDimensions };
  root.lang = locale?.toLowerCase().startsWith('fr') ? 'fr' : 'en';
  flag('theme', theme ?? 'system');
  flag('mode', displayMode === 'fullscreen' ? 'fullscreen' : 'inline');
  flag('fills', displayMode === 'fullscreen' || box.height !== undefined);
  const abilities = {
    links: host.openLink,
    export: host.download ?? host.openLink,
    ask: host.sendMessage,
    browser: host.openLink && host.resized,
    fullscreen: host.requestMode && (availableDisplayModes?.includes('fullscreen') ?? false),
  };
  flag('can', Object.entries(abilities).flatMap(([name, able]) => (able ? [name] : [])).join(' '));

  const values: Record<string, string | undefined> = { ...styles?.variables };
  if (host.resized) values['--cap'] = `${Math.min(box.maxHeight ?? INLINE_HEIGHT, INLINE_HEIGHT)}px`;
  if (safeAreaInsets) values['--safe'] = (['top', 'right', 'bottom', 'left'] as const).map((side) => `${safeAreaInsets[side]}px`).join(' ');
  for (const name of variables) style.removeProperty(name);
  variables = Object.keys(values);
  for (const name of variables) style.setProperty(name, values[name] ?? '');
  if (root.dataset.fills === 'true') style.height = '';
}

export function reportSize(host: Host): void {
  if (!host.resized) return;
  new ResizeObserver(() => {
    const { width, height } = document.body.getBoundingClientRect();
    if (width <= 0 || height <= 0) return;
    // Some hosts read the page's own height instead of the notification.
    if (root.dataset.fills !== 'true') root.style.height = `${Math.ceil(height)}px`;
    host.resized?.(Math.ceil(width), Math.ceil(height));
  }).observe(document.body);
}
