// Seeded schedule generator. Dates are ISO days, both ends included; durations and lags are working days.
const AREAS = ['Billing', 'Warehouse', 'Payroll', 'Portal', 'Logistics', 'Purchasing', 'Treasury', 'Network', 'Analytics', 'Support'];
const SITES = ['Lyon', 'Oslo', 'Porto', 'Austin', 'Osaka', 'Leeds', 'Gdansk', 'Québec', 'Turin', 'Perth'];
const VERBS = ['Scope', 'Design', 'Review', 'Build', 'Configure', 'Migrate', 'Test', 'Document', 'Approve', 'Deploy'];
const THINGS = ['data model', 'access rules', 'supplier feed', 'cutover plan', 'reports', 'legacy archive', 'training kit', 'tax interface', 'backups', 'order workflow'];
const FIRST_MONDAY = Date.UTC(2027, 0, 4);

export const addDays = (iso, days) => new Date(Date.parse(iso) + days * 864e5).toISOString().slice(0, 10);
const workday = (n) => new Date(FIRST_MONDAY + (Math.floor(n / 5) * 7 + (n % 5)) * 864e5).toISOString().slice(0, 10);

// First working day on which a task of this duration may start under one link.
function earliest(from, type, lag, duration) {
  const anchor = type[0] === 'F' ? from.day + from.duration : from.day;
  return anchor + lag - (type[1] === 'F' ? duration : 0);
}

export function generate(size, seed = 1) {
  let state = seed >>> 0;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  const lastGroupStart = size <= 100 ? 280 : size <= 1000 ? 400 : 560;
  const groups = [], tasks = [], links = [];

  while (tasks.length < size) {
    const first = tasks.length;
    const count = Math.min(between(8, 20), size - first);
    const opens = first && Math.floor((first / Math.max(size - 20, first)) * lastGroupStart) + between(0, 10);
    const group = { id: `g${groups.length + 1}`, name: `${pick(AREAS)} ${pick(SITES)} ${groups.length + 1}` };
    for (let k = 0; k < count; k++) {
      const task = {
        id: tasks.length + 1, name: `${pick(VERBS)} ${pick(THINGS)}`, group: group.id,
        duration: 1 + Math.floor(random() ** 1.6 * 20), day: opens,
      };
      const near = tasks.slice(Math.max(first, tasks.length - 5));
      for (let n = pick([1, 1, 1, 2, 2, 2, 2, 2]); n > 0 && near.length; n--) {
        const [from] = near.splice(between(0, near.length - 1), 1);
        const type = random() < 0.88 ? 'FS' : pick(['SS', 'SS', 'FF']);
        const lag = random() < 0.15 ? between(1, 3) : 0;
        links.push({ from: from.id, to: task.id, type, lag });
        task.day = Math.max(task.day, earliest(from, type, lag, task.duration));
      }
      // Long-range link: any already finished task of an earlier group. Links only go to higher ids, so no cycles.
      const far = first && random() < 0.06 && tasks[between(0, first - 1)];
      if (far && earliest(far, 'FS', 0) <= task.day) links.push({ from: far.id, to: task.id, type: 'FS', lag: 0 });
      tasks.push(Object.assign(task, { start: workday(task.day), end: workday(task.day + task.duration - 1) }));
    }
    groups.push({ ...group, ...span(tasks.slice(first)) });
  }
  return { ...span(groups), groups, tasks, links };
}

function span(items) {
  return { start: items.map((i) => i.start).sort()[0], end: items.map((i) => i.end).sort().at(-1) };
}

export function toCsv({ groups, tasks, links }) {
  const groupName = new Map(groups.map((g) => [g.id, g.name]));
  const before = tasks.map(() => []);
  for (const l of links) before[l.to - 1].push(`${l.from}${l.type}${l.lag ? `+${l.lag}d` : ''}`);
  const cell = (value) => (/[",\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
  const rows = tasks.map((t, i) => [t.id, t.name, groupName.get(t.group), t.start, t.end, t.duration, before[i].join(',')].map(cell));
  return ['id,name,group,start,end,duration,predecessors', ...rows, ''].join('\n');
}
