import { existsSync, readFileSync } from 'node:fs';

const STAT = '/proc/stat';
const SAMPLE_MS = 5000;

function ticks() {
  const [user, nice, system, idle, waiting, irq, softirq, stolen] = readFileSync(STAT, 'utf8')
    .split(/\s+/, 9)
    .slice(1)
    .map(Number);
  return { stolen, all: user + nice + system + idle + waiting + irq + softirq + stolen };
}

/**
 * A virtual machine's host can take the processors away, which slows every row and shows in no load average.
 * Gives a function that tells the largest share taken over five seconds; only Linux reports it.
 */
export function watchSteal() {
  if (!existsSync(STAT)) return () => undefined;
  let before = ticks();
  let worst;
  setInterval(() => {
    const now = ticks();
    worst = Math.max(worst ?? 0, (now.stolen - before.stolen) / (now.all - before.all));
    before = now;
  }, SAMPLE_MS).unref();
  return () => worst;
}
