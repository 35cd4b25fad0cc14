// Measures the rows that are named, or all of them, and prints the table of docs/performance.md.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { importBundled } from '../setup/bundle.js';
import { report, stop } from '../setup/shell.js';
import { launched, subject } from './drive.js';
import { playEvening } from './evening.js';
import { figure } from './figures.js';
import { MAP_ROWS } from './map-rows.js';
import { NOTE_ROWS } from './note-rows.js';
import { PASTE_ROWS } from './paste-rows.js';
import { ROWS as MAIN_ROWS } from './rows.js';
import { watchSteal } from './steal.js';

const ROWS = { ...MAIN_ROWS, ...MAP_ROWS, ...NOTE_ROWS, ...PASTE_ROWS };
const SCALES = { usual: 1, large: 10 };

function once(make) {
  let made;
  return () => (made ??= make());
}

/** What the rows share. Each part is made when a row first asks for it. */
function benchIn(work) {
  const bare = subject(work, 'bare');
  const bundled = (name) => once(() => importBundled(`scripts/bench/${name}.js`));
  const campaigns = bundled('campaigns');
  /** Written anew for each row, since a fight played by one would leave the heroes wounded for the next. */
  async function subjects() {
    const { writeScaled } = await campaigns();
    const folder = mkdtempSync(join(work, 'row-'));
    const all = { bare };
    for (const [size, scale] of Object.entries(SCALES))
      all[size] = subject(folder, size, await writeScaled(join(folder, `${size}.json`), scale));
    return all;
  }
  const evenings = once(async () => {
    const played = {};
    for (const [name, one] of Object.entries(await subjects())) played[name] = await playEvening(one);
    return played;
  });
  return { work, bare, subjects, evenings, rules: bundled('rules'), longNotes: bundled('long-notes') };
}

async function machine({ bare }, busy, stolen) {
  const version = await launched(bare, ({ electron }) => electron.evaluate(() => process.versions.electron));
  const hardware = `${cpus().length} cores of ${cpus()[0].model.trim()}, ${figure(totalmem() / 2 ** 30)} GB`;
  const software = `${type()}, Electron ${version}, Node ${process.versions.node}`;
  const host =
    stolen === undefined ? '' : ` At worst, the host took ${figure(stolen * 100)}% of the processors.`;
  return `Measured on ${hardware}; ${software}. The load average was ${figure(busy, 1)} before the run.${host}`;
}

function table(lines) {
  const rows = lines.map(({ what, budget, measured, baseline, holds }) => [
    what,
    budget,
    measured,
    baseline,
    holds ? 'Holds' : '**Miss**',
  ]);
  const heading = ['What', 'Budget', 'Measured', 'Baseline', 'Result'];
  return [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) stop(`there is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(', ')}.`);

const [busy] = loadavg();
const worstSteal = watchSteal();
const work = realpathSync(mkdtempSync(join(tmpdir(), 'architrame-bench-')));
try {
  const bench = benchIn(work);
  const lines = [];
  for (const name of named.length > 0 ? named : Object.keys(ROWS)) {
    report(`measuring ${name}`);
    lines.push(...(await ROWS[name](bench)));
  }
  console.log(`${table(lines)}\n\n${await machine(bench, busy, worstSteal())}`);
} finally {
  rmSync(work, { recursive: true, force: true });
}
