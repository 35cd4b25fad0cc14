import type { Tone, Words } from './types';

const SHOWN = 3;
const STAY_MS = { plain: 3500, long: 8000 };

interface ToastOptions {
  tone?: Tone;
  action?: { label: Words; run: () => unknown };
}

export interface Toast extends ToastOptions {
  words: Words;
}

let shown = $state.raw<Toast[]>([]);

export function toasts(): Toast[] {
  return shown;
}

export function dismissToast(gone: Toast): void {
  shown = shown.filter((one) => one !== gone);
}

export function toast(words: Words, options: ToastOptions = {}): void {
  const added = { words, ...options };
  const others = shown.filter((one) => JSON.stringify(one.words) !== JSON.stringify(words));
  shown = [...others, added].slice(-SHOWN);
  setTimeout(
    () => dismissToast(added),
    options.action || options.tone === 'danger' ? STAY_MS.long : STAY_MS.plain,
  );
}
