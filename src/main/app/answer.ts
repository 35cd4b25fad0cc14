import { REQUESTS, type RequestName } from '@shared/bridge/contract';
import type { Reply } from '@shared/bridge/request';
import { campaignWords } from '@shared/document/words';
import { refuse } from '@shared/text/refusal';
import { expectation } from '@shared/text/validation';
import { exchangeHandlers } from '@main/exchange/handlers';
import type { Handlers, Host } from '@main/host/host';
import { reasonFor } from '@main/host/trouble';
import { hostWords } from '@main/host/words';
import { playerWindowHandlers } from '@main/player-window/handlers';
import { printHandlers } from '@main/print/handlers';
import { safetyHandlers } from '@main/safety/handlers';
import { appHandlers } from './handlers';
import { journalHandlers } from './journal-handlers';
import { mapHandlers } from './map-handlers';

const HANDLERS: Handlers<typeof REQUESTS> = {
  ...appHandlers,
  ...safetyHandlers,
  ...exchangeHandlers,
  ...journalHandlers,
  ...mapHandlers,
  ...playerWindowHandlers,
  ...printHandlers,
};

/** Validates a request and carries it out. It never throws: a failure is an answer too. */
export async function answerRequest(host: Host, name: unknown, input: unknown): Promise<Reply<unknown>> {
  try {
    if (typeof name !== 'string' || !Object.hasOwn(REQUESTS, name))
      refuse('unknown_request', campaignWords.unknownCommand);
    const parsed = REQUESTS[name as RequestName].input.safeParse(input);
    if (!parsed.success) refuse('bad_input', hostWords.badRequest(expectation(parsed.error.issues[0]!)));
    const handle = HANDLERS[name as RequestName] as (input: unknown, host: Host) => unknown;
    return { ok: true, value: await handle(parsed.data, host) };
  } catch (error) {
    return { ok: false, reason: reasonFor(error) };
  }
}
