import type { TransferProgress } from '@shared/bridge/exchange';
import { exchangeWords } from '@shared/features/exchange/words';
import { Refusal, refuse } from '@shared/text/refusal';
import type { Text } from '@shared/text/text';
import type { Host } from '@main/host/host';
import type { OnProgress } from './archive';

/** How often the window hears of it. Work that takes less shows no progress at all. */
const EVERY_MS = 200;

const CANCELLED = new Refusal('cancelled', exchangeWords.cancelled);
let running: AbortController | undefined;

export function cancelTransfer(): void {
  running?.abort(CANCELLED);
}

/** Shows the GM how far an export or an import is, and gives null if they cancel it. */
export async function withProgress<T>(
  host: Host,
  label: Text,
  work: (onprogress: OnProgress) => Promise<T>,
  unit: TransferProgress['unit'] = 'bytes',
): Promise<T | null> {
  if (running) refuse('busy', exchangeWords.busy);
  const { signal } = (running = new AbortController());
  let toldAt = performance.now();
  try {
    return await work((done, total) => {
      signal.throwIfAborted();
      if (performance.now() - toldAt < EVERY_MS) return;
      toldAt = performance.now();
      host.send('exchange.progress', { label, done, total, unit });
    });
  } catch (error) {
    if (error !== CANCELLED) throw error;
    return null;
  } finally {
    running = undefined;
    host.send('exchange.progress', null);
  }
}
