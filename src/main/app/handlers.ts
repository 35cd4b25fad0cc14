import { app, nativeTheme, shell } from 'electron';
import type { appRequests } from '@shared/bridge/app';
import type { Preferences } from '@shared/bridge/preferences';
import { applyChange } from '@shared/document/change';
import { newCampaign } from '@shared/document/schema';
import type { CommandName } from '@shared/runtime/registry';
import type { Handlers, Host } from '@main/host/host';
import { chooseCampaign, closeCampaign, createCampaign, openCampaign } from '@main/safety/campaigns';
import { randomInt } from 'node:crypto';
import { newId } from '@main/storage/new-id';
import { log, logError, logFile } from '@main/windows/log';

export function prefer(change: Partial<Preferences>, host: Host): void {
  const preferences = { ...host.profile.data.preferences };
  applyChange(preferences, change);
  host.profile.change({ preferences });
  nativeTheme.themeSource = preferences.theme;
  host.window.webContents.setZoomFactor(preferences.zoom);
  host.emit('setting');
}

export function reveal(what: 'campaign' | 'log', host: Host): void {
  if (what === 'log') log(`Architrame ${app.getVersion()}, Electron ${process.versions.electron}`);
  shell.showItemInFolder(what === 'log' ? logFile() : host.writer.file);
}

export const appHandlers: Handlers<typeof appRequests> = {
  'app.start': (_, host) =>
    host.turns.add(() => {
      host.listening = true;
      return {
        version: app.getVersion(),
        setting: host.setting,
        campaign: host.openCampaign,
        save: host.alerts.all.save,
      };
    }),
  'app.prefer': prefer,
  'app.remember'({ key, value }, { recent, profile }) {
    if (recent) recent.remembered = { ...recent.remembered, [key]: value };
    profile.change({});
  },
  'app.draftsSent': (_, host) => void host.emit('draftsSent'),
  'app.logError': (message) => logError(`in the window: ${message}`),
  'app.reveal': reveal,
  'campaign.create': (start, host) =>
    createCampaign(host, newCampaign({ ...start, id: newId('campaign'), seed: randomInt(2 ** 32) })),
  'campaign.open': ({ file }, host) => (file ? openCampaign(host, file) : chooseCampaign(host)),
  'campaign.close': (_, host) => closeCampaign(host),
  'campaign.forget'({ file }, host) {
    host.profile.change({ recent: host.profile.data.recent.filter((recent) => recent.file !== file) });
    host.emit('setting');
  },
  // The command's own schema validates its input.
  'campaign.run': ({ name, input }, { writer }) => writer.run(name as CommandName, input as never),
  'campaign.undo': (_, { writer }) => writer.step('undo'),
  'campaign.redo': (_, { writer }) => writer.step('redo'),
};
