import { PICTURE_MEGABYTES } from '@shared/document/prose/pictures';
import { storageWords } from '@shared/document/storage-words';
import { ask } from '@renderer/state';
import { toast } from '@renderer/ui';

/** Copies a chosen, dropped or pasted file beside the campaign, and gives the copy's name. */
export async function addPicture(file: File | undefined): Promise<string | undefined> {
  if (!file) return undefined;
  if (file.size <= PICTURE_MEGABYTES * 1e6) {
    // A dropped folder cannot be read, and is then refused like any file that is no picture.
    const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
    return ask('picture.add', { name: file.name, bytes: new Uint8Array(bytes) });
  }
  toast(storageWords.tooBig(file.name, PICTURE_MEGABYTES), { tone: 'danger' });
  return undefined;
}

export function choosePicture(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: '.png,.jpg,.jpeg,.webp,.gif',
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}
