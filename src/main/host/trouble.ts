import { Refusal, type Reason } from '@shared/text/refusal';
import { logError } from '@main/windows/log';
import type { Host } from './host';
import { hostWords } from './words';

/** A refusal speaks for itself. Anything else is a fault of the app, and goes to the log. */
export function reasonFor(error: unknown): Reason {
  if (error instanceof Refusal) return error.reason;
  logError(error);
  return { code: 'fault', text: hostWords.fault };
}

/** Carries out something that the window did not ask for, and tells it if that fails. */
export async function tryOrTell(host: Host, action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    host.send('app.refused', reasonFor(error).text);
  }
}
