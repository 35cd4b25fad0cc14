import { app, dialog, Menu } from 'electron';
import type { Host } from '@main/host/host';
import { tryOrTell } from '@main/host/trouble';
import { hostWords } from '@main/host/words';
import { chooseCampaign, closeCampaign, openCampaign } from '@main/safety/campaigns';
import { saveAs } from '@main/safety/leaving';
import { clipboardItems, menuTemplate, type MenuDeed } from '@main/windows/menu-template';
import { prefer, reveal } from './handlers';

function zoomBy(step: number, host: Host): void {
  const zoom = Math.round((host.profile.data.preferences.zoom + step) * 10) / 10;
  prefer({ zoom: Math.min(2, Math.max(0.5, zoom)) }, host);
}

const DEEDS: Record<MenuDeed, (host: Host) => unknown> = {
  open: (host) => chooseCampaign(host),
  saveAs: (host) => host.turns.add(() => saveAs(host)),
  reveal: (host) => reveal('campaign', host),
  close: (host) => closeCampaign(host),
  zoomIn: (host) => zoomBy(0.1, host),
  zoomOut: (host) => zoomBy(-0.1, host),
  zoomReset: (host) => prefer({ zoom: 1 }, host),
  log: (host) => reveal('log', host),
  about: ({ window, language }) =>
    dialog.showMessageBox(window, {
      message: `Architrame ${app.getVersion()}`,
      detail: hostWords.about[language],
    }),
};

export function installMenu(host: Host): void {
  const menu = Menu.buildFromTemplate(
    menuTemplate({
      platform: process.platform,
      language: host.language,
      isOpen: host.writer.isOpen,
      recent: host.profile.data.recent,
      developing: import.meta.env.DEV,
      act: (deed) => void tryOrTell(host, () => DEEDS[deed](host)),
      tell: (action) => host.send('app.menu', action),
      openRecent: (file) => void tryOrTell(host, () => openCampaign(host, file)),
    }),
  );
  // Elsewhere than on macOS, the application's menu would also appear on the player window.
  if (process.platform === 'darwin') Menu.setApplicationMenu(menu);
  else host.window.setMenu(menu);
}

export function offerClipboardMenu(host: Host): void {
  host.window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const template = clipboardItems(host.language).filter(({ role }) => isEditable || role === 'copy');
    if (isEditable || selectionText) Menu.buildFromTemplate(template).popup({ window: host.window });
  });
}
