import { basename } from 'node:path';
import type { Campaign } from '@shared/document/schema';
import { exchangeWords } from '@shared/features/exchange/words';
import { execute } from '@shared/runtime/execute';
import type { CommandInput, CommandName, CommandResult } from '@shared/runtime/registry';
import { refuse } from '@shared/text/refusal';
import type { Language } from '@shared/text/text';
import { writeFault } from '@main/storage/faults';
import { truePath } from '@main/storage/names';
import { newId } from '@main/storage/new-id';
import { UserProfile } from '@main/storage/profile';
import { CampaignStore } from '@main/storage/store';
import { profileFolder } from '@main/storage/user-folder';

export interface Opened {
  file: string;
  campaign: Campaign;
  run<Name extends CommandName>(name: Name, input: CommandInput<Name>): CommandResult<Name>;
}

/** Changes a campaign's file as the app would, after a backup that the app lists. If `change` throws, it is untouched. */
export async function changeCampaign<Result>(
  path: string,
  language: Language,
  change: (opened: Opened) => Promise<Result>,
): Promise<Result> {
  const file = await truePath(path);
  const { backupsFolder, data } = new UserProfile(profileFolder());
  const store = await CampaignStore.open(file, backupsFolder, { known: data.recent.map((one) => one.file) });
  try {
    await store.backUp('manual').catch((error: unknown) => Promise.reject(writeFault(error, backupsFolder)));
    const opened: Opened = {
      file,
      campaign: store.campaign,
      run(name, input) {
        const ran = execute(opened.campaign, name, input, { newId, language, now: new Date().toISOString() });
        opened.campaign = ran.campaign;
        return ran.result as CommandResult<typeof name>;
      },
    };
    const result = await change(opened);
    // The app, or a sync tool, may have saved meanwhile.
    if (await store.overtaken()) refuse('changed', exchangeWords.changedMeanwhile(basename(file)));
    store.save(opened.campaign);
    await store.flush();
    if (store.status.state === 'failed') refuse(store.status.reason.code, store.status.reason.text);
    return result;
  } finally {
    await store.close();
  }
}
