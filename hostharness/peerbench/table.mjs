import { quantile } from './measure.mjs';

const COLUMNS = [
  ['bytes', 'page kB', 1e3], ['load', 'load ms', 1], ['loadCpu', 'load CPU ms', 1], ['whole', 'whole ms', 1],
  ['scroll50', 'scroll p50 ms', 1], ['scroll95', 'scroll p95 ms', 1], ['edit', 'edit ms', 1], ['heap', 'heap MB', 1e6],
];
const line = (cells) => `| ${cells.join(' | ')} |`;
const number = (value) => (Number.isFinite(value) ? value.toFixed(value < 20 ? 1 : 0) : '-');
const distinct = (values) => [...new Set(values)];

function summarise(samples) {
  const median = (key) => quantile(samples.map((s) => s[key]).filter(Number.isFinite), 0.5);
  const notes = distinct(samples.flatMap((s) => [s.error, s.pageError]).filter(Boolean));
  if (Math.abs(median('pxPerStep') - 120) > 12) notes.push(`${number(median('pxPerStep'))} px per notch, not 120`);
  const blanks = samples.reduce((sum, s) => sum + (s.blanks ?? 0), 0);
  if (blanks) notes.push(`blank rows after ${blanks} notches`);
  return { ...samples[0], ...Object.fromEntries(COLUMNS.map(([key]) => [key, median(key)])), runs: samples.length, notes };
}

// Medians per contender, then for each outside product the best peer's figure divided by its own.
export function table(samples) {
  const head = ['tasks', 'contender', ...COLUMNS.map(([, title]) => title), 'runs', 'notes'];
  const lines = [line(head), line(head.map(() => '---'))];
  for (const size of distinct(samples.map((s) => s.size)).sort((a, b) => a - b)) {
    const here = samples.filter((s) => s.size === size);
    const rows = distinct(here.map((s) => s.name)).map((name) => summarise(here.filter((s) => s.name === name)));
    for (const row of rows) {
      lines.push(line([size, row.name, ...COLUMNS.map(([key, , unit]) => number(row[key] / unit)), row.runs, row.notes.join('; ')]));
    }
    for (const product of rows.filter((row) => row.role === 'product')) {
      const ratios = COLUMNS.map(([key]) => {
        const [best] = rows.filter((row) => row.role === 'peer' && row[key] !== undefined).sort((a, b) => a[key] - b[key]);
        return best && product[key] ? `${(best[key] / product[key]).toFixed(2)}x ${best.name}` : '-';
      });
      lines.push(line([size, `best peer / ${product.name}`, ...ratios, '', 'above 1: the product leads']));
    }
  }
  return lines.join('\n');
}
