import { shell } from 'electron';
import type { safetyRequests } from '@shared/bridge/safety';
import { safetyWords } from '@shared/bridge/words';
import type { Handlers, Host } from '@main/host/host';
import { newId } from '@main/storage/new-id';
import { makeFolder } from '@main/storage/write';
import { dismiss } from './briefing';
import { createCampaign } from './campaigns';
import { inspect } from './inspect';
import { locate, recreate, saveAs } from './leaving';
import { recover, restore } from './restoring';

async function openCopy(host: Host, id: string): Promise<void> {
  const { backups, pictures } = host.writer.store;
  const campaign = await backups.read(id);
  const name = safetyWords.copyOf(campaign.name.slice(0, 400))[host.language];
  await createCampaign(host, { ...campaign, id: newId('campaign'), name }, (folder) =>
    pictures.copyInto(folder, campaign),
  );
}

export const safetyHandlers: Handlers<typeof safetyRequests> = {
  'safety.alerts': (_, { alerts }) => alerts.all,
  'safety.dismiss': (notice, host) => dismiss(host, notice),
  'safety.recover': (_, host) => host.turns.add(() => recover(host)),
  'safety.giveUp': (_, { alerts }) => alerts.setUnreadable(null),
  'save.retry': async (_, { writer }) => void (await writer.store.flush()),
  'save.as': (_, host) => host.turns.add(() => saveAs(host)),
  'save.locate': (_, host) => host.turns.add(() => locate(host)),
  'save.recreate': (_, host) => host.turns.add(() => recreate(host)),
  'backups.list': (_, { writer }) => writer.store.backups.list(),
  'backups.make': async (_, { writer: { store } }) =>
    void (await Promise.all([store.backUp('manual'), store.keepPictures()])),
  'backups.inspect': async ({ id }, { writer, language }) =>
    inspect(await writer.store.backups.read(id), writer.campaign, language),
  'backups.restore': ({ id }, host) => host.turns.add(() => restore(host, id)),
  'backups.openCopy': ({ id }, host) => openCopy(host, id),
  async 'backups.reveal'(_, { writer }) {
    await makeFolder(writer.store.backups.folder);
    void shell.openPath(writer.store.backups.folder);
  },
};
