import { unwatchFile, watchFile } from 'node:fs';
import { app, dialog } from 'electron';
import { safetyWords } from '@shared/bridge/words';
import type { Host } from '@main/host/host';
import { tryOrTell } from '@main/host/trouble';
import { log, logError } from '@main/windows/log';
import { collectDrafts, mayLeave } from './leaving';
import { followDisk } from './restoring';
import { wordBackupFault } from './stores';

const CRASH_AGAIN_MS = 10_000;
/** How often the file is looked at, and how long another program is then given to finish with it. */
const WATCH_MS = 1000;

function saveBeforeQuitting(host: Host): void {
  const { window, profile, writer } = host;
  let state: 'running' | 'asking' | 'free' = 'running';
  async function quit(): Promise<void> {
    const warned = writer.isOpen && writer.store.backupFault !== null;
    if (!(await mayLeave(host))) return;
    profile.change({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } });
    // Copying pictures may take a while, during which nothing typed would be saved.
    window.hide();
    await Promise.all([profile.flush().catch(logError), writer.isOpen && writer.store.close()]);
    const fault = writer.isOpen && !warned && writer.store.backupFault;
    // A profile that takes no backup would not take a notice for the next launch either.
    if (fault) {
      window.show();
      const detail = wordBackupFault(host, writer.store, fault)[host.language];
      await dialog.showMessageBox(window, {
        type: 'warning',
        message: safetyWords.noBackup[host.language],
        detail,
      });
    }
    state = 'free';
    app.quit();
  }
  async function hold(event: { preventDefault(): void }): Promise<void> {
    if (state === 'free') return;
    event.preventDefault();
    if (state === 'asking') return;
    state = 'asking';
    await tryOrTell(host, () => host.turns.add(quit));
    if (state === 'asking') state = 'running';
  }
  app.on('before-quit', hold);
  window.on('close', hold);
  // Windows ends a session without the events above. A veto stops its shutdown, so it takes unsaved work.
  window.on('query-session-end', (event) => {
    if (writer.isOpen && writer.store.hasUnsavedWork) return void hold(event);
    void tryOrTell(host, async () => {
      await collectDrafts(host);
      await Promise.all([profile.flush(), writer.isOpen && writer.store.flush()]);
    });
  });
}

function reviveAfterCrash(host: Host): void {
  const contents = host.window.webContents;
  let lastCrash = -Infinity;
  contents.on('did-navigate', () => (host.listening = false));
  contents.on('render-process-gone', (_event, { reason }) => {
    host.listening = false;
    if (reason === 'clean-exit') return;
    log(`the window's process ended: ${reason}`);
    const again = performance.now() - lastCrash < CRASH_AGAIN_MS;
    lastCrash = performance.now();
    // Coming back to the very screen that crashed could crash for ever.
    if (again && host.recent) host.recent.remembered = {};
    host.alerts.post('crashed', safetyWords.crashed);
    setTimeout(() => contents.isDestroyed() || contents.reload(), again ? 1000 : 0);
  });
}

/** The command line or a sync tool may write while the window keeps the focus, and the next save would displace that. */
function followOtherWriters(host: Host): void {
  const { window, writer } = host;
  const follow = (): Promise<void> => tryOrTell(host, () => host.turns.add(() => followDisk(host)));
  async function followIfOvertaken(): Promise<void> {
    if (writer.isOpen && !window.isDestroyed() && (await writer.store.overtaken())) await follow();
  }
  let watched: string | null = null;
  let settling: NodeJS.Timeout | undefined;
  window.on('focus', () => void follow());
  writer.on('opened', () => {
    const file = writer.isOpen ? writer.file : null;
    // Starting again would miss what was written since the file was read.
    if (file === watched) return;
    if (watched) unwatchFile(watched);
    watched = file;
    // Polling works on network drives too, and outlasts a file that is replaced.
    if (watched)
      watchFile(watched, { interval: WATCH_MS, persistent: false }, () => {
        clearTimeout(settling);
        settling = setTimeout(() => void followIfOvertaken(), WATCH_MS).unref();
      });
  });
}

/** Keeps the campaign whole through a quit, a crash of the window, or a change made elsewhere. */
export function guardWindow(host: Host): void {
  saveBeforeQuitting(host);
  reviveAfterCrash(host);
  followOtherWriters(host);
}
