import type { BrowserWindow } from 'electron';
import type { Reply } from '@shared/bridge/request';
import { isCutName } from '@shared/views/players/map/cut';
import { Host } from '@main/host/host';
import { tryOrTell } from '@main/host/trouble';
import { brief } from '@main/safety/briefing';
import { openCampaign } from '@main/safety/campaigns';
import { guardWindow } from '@main/safety/guard';
import type { UserProfile } from '@main/storage/profile';
import type { Served } from '@main/windows/scheme';
import { answerRequest } from './answer';
import { installMenu, offerClipboardMenu } from './menu';

const RECENT_KEPT = 12;

export interface Started {
  answer(name: unknown, input: unknown): Promise<Reply<unknown>>;
  /** Brings the window to the front for a second launch, on the file that it named. */
  summon(file?: string): void;
}

function noteRecent(host: Host): void {
  const { writer, profile } = host;
  profile.change({ reopen: writer.isOpen ? writer.file : null });
  if (writer.isOpen) {
    const { file, campaign } = writer;
    const others = profile.data.recent.filter((recent) => recent.file !== file);
    const opened = {
      remembered: {},
      ...host.recent,
      file,
      name: campaign.name,
      game: campaign.game,
      openedAt: new Date().toISOString(),
    };
    profile.change({ recent: [opened, ...others].slice(0, RECENT_KEPT) });
  }
  host.emit('setting');
}

/** Resolves once the first campaign is open, or known to be unreadable. */
export async function startHost(
  { window, profile, served }: WindowContext,
  first: string | undefined,
): Promise<Started> {
  const host = new Host(window, profile);
  const { writer } = host;
  host.on('setting', () => {
    host.send('app.setting', host.setting);
    installMenu(host);
  });
  served.made = (name) =>
    isCutName(name)
      ? import('@main/player-window/cutter').then(({ cutPicture }) => cutPicture(host, name))
      : null;
  writer.on('opened', () => {
    served.pictures = writer.isOpen ? writer.store.pictures.pathOf : null;
    noteRecent(host);
    if (host.listening) host.send('campaign.opened', host.openCampaign);
    host.send('save.status', host.alerts.all.save);
  });
  writer.on('changed', (change) => {
    host.send('campaign.changed', change);
    if (host.recent?.name !== writer.campaign.name) noteRecent(host);
  });
  offerClipboardMenu(host);
  guardWindow(host);
  const open = (file: string | undefined): Promise<void> =>
    tryOrTell(host, () => file && openCampaign(host, file));
  await open(first);
  if (!writer.isOpen) {
    installMenu(host);
    brief(host);
  }
  return {
    answer: (name, input) => answerRequest(host, name, input),
    summon(named) {
      if (window.isMinimized()) window.restore();
      window.focus();
      void open(named);
    },
  };
}

interface WindowContext {
  window: BrowserWindow;
  profile: UserProfile;
  served: Served;
}
