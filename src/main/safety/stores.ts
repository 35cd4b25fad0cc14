import { danglingWarnings } from '@shared/campaign/contents';
import type { Reason } from '@shared/i18n/refusal';
import { safetyWords } from '@shared/i18n/safety';
import type { Host } from '../app/host';
import { log, logError } from '../app/log';
import { Backups } from '../storage/backups';
import type { Sealed } from '../storage/seal';
import { CampaignStore } from '../storage/store';

/** Opens a campaign's file, and has what happens to it reported to the GM and to the log. */
export async function openStore(host: Host, source: string | Sealed): Promise<CampaignStore> {
  const store = await CampaignStore.open(source, host.profile.backupsFolder);
  const { file } = store;
  return store
    .on('fault', logError)
    .on('status', (status) => {
      if (status.state === 'failed') log(`could not save ${file}: ${status.reason.text.en}`);
      host.send('save.status', status);
    })
    .on('conflict', (backup) => {
      log(`another version of ${file} was moved to the backup ${backup}`);
      host.alerts.post('conflict', safetyWords.conflict, backup);
    });
}

/** Changes the open campaign, with no question asked. */
export async function putOnDesk(host: Host, store: CampaignStore | null): Promise<void> {
  const previous = host.desk.isOpen ? host.desk.store : null;
  host.desk.take(store);
  host.alerts.clear();
  const warnings = store && !store.isAsWritten ? danglingWarnings(store.campaign) : [];
  if (warnings.length > 0) host.alerts.post('dangling', safetyWords.dangling(warnings));
  await previous?.close();
}

export async function reportUnreadable(host: Host, file: string, reason: Reason): Promise<void> {
  log(`could not open ${file}: ${reason.text.en}`);
  // An older backup must not take the place of a file that is only too new, or out of reach for now.
  const replaceable = !['newer', 'forbidden', 'not_a_file'].includes(reason.code);
  const rescue = replaceable ? await new Backups(host.profile.backupsFolder, file).latestGood() : null;
  host.alerts.setUnreadable({ file, reason, rescue });
}
