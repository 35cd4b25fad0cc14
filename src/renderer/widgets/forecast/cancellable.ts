import { sendErrorToLog } from '@renderer/state';

/** For an effect: starts the work, and gives the function that cancels it. A cancelled work fails in silence. */
export function cancellable(work: (signal: AbortSignal) => Promise<unknown>, onfail: () => void): () => void {
  const controller = new AbortController();
  work(controller.signal).catch((error: unknown) => {
    if (controller.signal.aborted) return;
    controller.abort();
    sendErrorToLog(error);
    onfail();
  });
  return () => controller.abort();
}
