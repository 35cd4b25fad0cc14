import type { PictureCut } from '@shared/views/players/map/cut';

const picture = new Promise<Uint8Array<ArrayBuffer>>((resolve) => window.display.receive(resolve)).then(
  (bytes) => createImageBitmap(new Blob([bytes])),
);

async function cut({ width, height, whole, parts }: PictureCut): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  const revealed = new Path2D();
  for (const part of parts) revealed.rect(part.x, part.y, part.width, part.height);
  pen.clip(revealed);
  // Where a picture is transparent, its ink needs paper under it.
  pen.fillStyle = 'white';
  pen.fill(revealed);
  pen.drawImage(await picture, whole.x, whole.y, whole.width, whole.height);
  const copy = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
  return new Uint8Array(await copy.arrayBuffer());
}

// The main process calls this, in a window that nobody sees.
Object.assign(window, { cut });
