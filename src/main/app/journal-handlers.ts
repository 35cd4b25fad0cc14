import type { journalRequests } from '@shared/bridge/journal';
import { journalWords } from '@shared/features/journal/words';
import { chooseFolder } from '@main/host/dialogs';
import type { Handlers } from '@main/host/host';
import { createCampaign } from '@main/safety/campaigns';
import { storePicture } from '@main/storage/add-picture';
import { newId } from '@main/storage/new-id';

export const journalHandlers: Handlers<typeof journalRequests> = {
  'picture.add': ({ name, bytes }, host) => storePicture(host.writer.file, name, bytes),
  async 'journal.export'(_input, host) {
    const parent = await chooseFolder(host, { title: journalWords.exportWhere });
    const { exportJournal } = await import('@main/exchange/markdown/export');
    const { campaign, store } = host.writer;
    return parent ? exportJournal({ campaign, pathOf: store.pictures.pathOf }, host.language, parent) : null;
  },
  async 'demo.open'({ game }, host) {
    const { illustratedDemo } = await import('@main/storage/demo');
    const { campaign, pictures } = illustratedDemo(game, host.language);
    await createCampaign(host, { ...campaign, id: newId('campaign') }, pictures);
  },
};
