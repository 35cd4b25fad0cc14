import { applyPatches, enablePatches, setAutoFreeze } from 'immer';
import type { CampaignChange, MenuAction, OpenCampaign, Setting } from '@shared/bridge/app';
import type { Campaign } from '@shared/document/schema';
import { goToScreen, resetNavigation, moveInHistory } from '@renderer/state/navigation.svelte';
import { followPlayerWindow } from '@renderer/state/player-window.svelte';
import { ask, sendErrorToLog, redo, undo } from '@renderer/state/requests.svelte';
import { app } from '@renderer/state/state.svelte';
import { flushDrafts, toast } from '@renderer/ui';
import { onTyping } from '@renderer/ui/drafts';
import { setLanguage } from '@renderer/ui/language.svelte';
import { isTyping } from '@renderer/ui/shortcuts.svelte';
import { firstFiles } from './first-files';

enablePatches();
setAutoFreeze(false);

function adopt(setting: Setting): void {
  app.setting = setting;
  setLanguage(setting.language);
}

function open(opened: OpenCampaign | null): void {
  app.isOpen = opened !== null;
  app.overlay = app.peeked = null;
  if (!opened) return;
  const { bytes, file, remembered, ...steps } = opened;
  const campaign = JSON.parse(new TextDecoder().decode(bytes)) as Campaign;
  Object.assign(app, { campaign, file, remembered, steps });
  app.openings++;
  resetNavigation();
}

function follow({ patches, undoLabel, redoLabel }: CampaignChange): void {
  app.campaign = applyPatches(app.campaign, patches);
  app.steps = { undoLabel, redoLabel };
}

const MENU: Record<MenuAction, () => unknown> = {
  new: () => ask('campaign.close'),
  undo,
  redo,
  palette: () => (app.overlay = 'palette'),
  keys: () => (app.overlay = 'keys'),
  dice: () => (app.trayOpen = !app.trayOpen),
  settings: () => goToScreen('settings'),
  bin: () => goToScreen('bin'),
  backups: () => goToScreen('backups'),
  back: () => moveInHistory(-1),
  forward: () => moveInHistory(1),
};

async function start(): Promise<void> {
  const answer = await window.architrame.ask('app.start');
  if (!answer.ok) throw new Error(answer.reason.text.en);
  const { version, setting, campaign, save } = answer.value;
  Object.assign(app, { version, save });
  adopt(setting);
  open(campaign);
}

/** Follows the main process, and resolves once there is something to show. */
export async function connect(): Promise<void> {
  const bridge = window.architrame;
  addEventListener('error', ({ error }) => error && sendErrorToLog(error));
  addEventListener('unhandledrejection', ({ reason }) => sendErrorToLog(reason));
  onTyping((typing) => queueMicrotask(() => (app.typing = typing)));

  bridge.on('app.setting', adopt);
  bridge.on('campaign.opened', open);
  bridge.on('campaign.changed', follow);
  bridge.on('save.status', (status) => (app.save = status));
  bridge.on('app.refused', (words) => toast(words, { tone: 'danger' }));
  bridge.on('app.menu', (action) => {
    if ((action === 'undo' || action === 'redo') && isTyping()) document.execCommand(action);
    else if (app.isOpen) MENU[action]();
  });
  bridge.on('app.draftsWanted', () => {
    void flushDrafts().finally(() => bridge.ask('app.draftsSent'));
  });

  const files = firstFiles();
  await start();
  followPlayerWindow();
  await files;
}
