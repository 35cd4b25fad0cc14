import type { Platform } from './platform';
import type { Words } from './types';

export interface Shortcut {
  /** As in `n`, `3`, `shift+n`, `mod+k` (Ctrl, or ⌘ on a Mac), `alt+arrowleft`, `enter`, `?`. */
  key: string;
  label: Words;
  run: () => unknown;
  /** Whether it fires in a text field. By default, only chords with Ctrl or Alt, and function keys, do. */
  typing?: boolean;
  /** Whether holding the key down repeats it. */
  repeats?: boolean;
  /** Left out of the list of keys, as it only stands in for a menu's key on some keyboards. */
  unlisted?: boolean;
}

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'isComposing' | 'getModifierState'
>;

/** What holds the focus, as far as keys are concerned. */
export type Focus = 'text' | 'number' | 'blank number' | 'control' | 'none';

/** Delete, or ⌘⌫ on a Mac, whose keyboard has no such key. */
export function isDelete(press: KeyPress, platform: Platform): boolean {
  if (press.ctrlKey || press.altKey || press.shiftKey) return false;
  return press.metaKey ? platform === 'darwin' && press.key === 'Backspace' : press.key === 'Delete';
}

/**
 * The names that a key press answers to, the likeliest first. Letters go by character, since AZERTY moves them;
 * digits go by position, since AZERTY shifts them; punctuation ignores Shift for the same reason.
 */
function namesOf(press: KeyPress, platform: Platform): string[] {
  const altGraph = press.getModifierState('AltGraph') || (press.ctrlKey && press.altKey);
  if (altGraph || press.isComposing || press.key === 'Dead') return [];
  const mac = platform === 'darwin';
  // On a Mac, Ctrl and a letter edit text; elsewhere, the Windows key belongs to the desktop.
  if (mac ? press.ctrlKey : press.metaKey) return [];
  if (isDelete(press, platform)) return ['delete'];
  const held = `${press.ctrlKey || press.metaKey ? 'mod+' : ''}${press.altKey ? 'alt+' : ''}`;
  const key = press.key === ' ' ? 'space' : press.key.toLowerCase();
  const shiftCounts = key.length > 1 || /^[a-z]$/.test(key);
  const byCharacter = `${held}${press.shiftKey && shiftCounts ? 'shift+' : ''}${key}`;
  const digit = /^Digit(\d)$/.exec(press.code)?.[1];
  return digit && digit !== key ? [`${held}${digit}`, byCharacter] : [byCharacter];
}

/** Whether Undo is the field's, and not the campaign's. */
export function undoesText(focus: Focus): boolean {
  return focus === 'text' || focus === 'number';
}

/** The keys that differ from one platform to another. */
export function habitsOf(platform: Platform): Record<'redo' | 'back' | 'forward' | 'zoomOut', string[]> {
  if (platform === 'darwin')
    return { redo: ['mod+shift+z'], back: ['mod+['], forward: ['mod+]'], zoomOut: [] };
  return {
    redo: ['mod+shift+z', 'mod+y'],
    back: ['alt+arrowleft'],
    forward: ['alt+arrowright'],
    // The menu has Ctrl and minus, but a French PC's minus is its 6. This is the key to the left of its `=`.
    zoomOut: ['mod+)'],
  };
}

const CHORD = /^(mod\+|alt\+|(shift\+)?f\d+$)/;
const FREE_IN_A_NUMBER = /^(shift\+)?[a-z]$|^escape$/;
const STARTS_A_NUMBER = /^(\d|-|enter|space)$/;
const USED_BY_A_CONTROL = /^(enter|space)$/;

function reaches(shortcut: Shortcut, focus: Focus, platform: Platform): boolean {
  if (focus === 'none') return true;
  if (focus === 'control') return !USED_BY_A_CONTROL.test(shortcut.key);
  if (focus === 'blank number') return !STARTS_A_NUMBER.test(shortcut.key);
  if (focus === 'number' && FREE_IN_A_NUMBER.test(shortcut.key)) return true;
  // A Mac types characters with ⌥.
  if (platform === 'darwin' && focus === 'text' && shortcut.key.startsWith('alt+')) return false;
  return shortcut.typing ?? CHORD.test(shortcut.key);
}

/** The shortcut that a press fires. Of two on one key, the later wins. */
export function findShortcut(
  shortcuts: readonly Shortcut[],
  press: KeyPress,
  focus: Focus,
  platform: Platform,
): Shortcut | null {
  for (const name of namesOf(press, platform)) {
    const found = shortcuts.findLast(
      (shortcut) => shortcut.key === name && reaches(shortcut, focus, platform),
    );
    if (found) return found;
  }
  return null;
}
