import { readFile } from 'node:fs/promises';
import { cutNamed, type PictureCut } from '@shared/views/players/map/cut';
import type { Host } from '@main/host/host';
import { Queue } from '@main/storage/queue';
import { openDisplayWindow, type DisplayWindow } from '@main/windows/display';

/** A decoded picture may take 85 MB, which is given back once the fog has stayed still for this long. */
const IDLE_MS = 10_000;

const queue = new Queue();
let open: { file: string; display: DisplayWindow<Uint8Array> } | null = null;
let latest: { key: string; bytes: Uint8Array } | null = null;
let idle: NodeJS.Timeout | undefined;

function close(): void {
  if (open && !open.display.window.isDestroyed()) open.display.window.destroy();
  open = null;
}

/** The main process cannot decode WebP, so a hidden page does the work. */
async function make(host: Host, cut: PictureCut): Promise<Uint8Array> {
  const file = host.writer.store.pictures.pathOf(cut.picture);
  clearTimeout(idle);
  try {
    if (open?.file !== file) {
      close();
      const bytes = await readFile(file);
      open = { file, display: openDisplayWindow('cutter', { show: false, parent: host.window }) };
      open.display.show(bytes);
    }
    const { window, loaded } = open.display;
    await loaded;
    return (await window.webContents.executeJavaScript(`window.cut(${JSON.stringify(cut)})`)) as Uint8Array;
  } finally {
    idle = setTimeout(close, IDLE_MS);
  }
}

/** A map's picture with nothing in it but what is revealed now. */
export async function cutPicture(host: Host, name: string): Promise<Uint8Array | null> {
  const cut = host.writer.isOpen ? cutNamed(host.writer.campaign.maps, name) : null;
  if (!cut) return null;
  const key = JSON.stringify(cut);
  return queue.add(async () => {
    if (latest?.key !== key) latest = { key, bytes: await make(host, cut) };
    return latest.bytes;
  });
}
