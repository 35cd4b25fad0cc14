import type { Curse } from '@shared/rules/content/feat';
import type { Rulebook } from '@shared/rules/content/rulebook';
import { ARMOR_POWERS } from './entries/armors';
import { CREATURE_POWERS } from './entries/creatures';
import { GALLERY_CURSES } from './entries/curses';
import { HORROR_POWERS } from './entries/horrors';
import { SPIRIT_POWERS } from './entries/spirits';
import { TRINKET_POWERS } from './entries/trinkets';
import { WEAPON_POWERS } from './entries/weapons';
import type { CurseEntry, GalleryEntry } from './entry';
import { suggestPrice, suggestRefund } from './price';

const GALLERY_POWERS = [
  ...WEAPON_POWERS,
  ...ARMOR_POWERS,
  ...TRINKET_POWERS,
  ...CREATURE_POWERS,
  ...SPIRIT_POWERS,
  ...HORROR_POWERS,
];

type Priced<Entry> = Entry & { cost: number };

export function galleryPowers(rulebook: Rulebook): Priced<GalleryEntry>[] {
  return GALLERY_POWERS.map((entry) => ({
    ...entry,
    cost: suggestPrice(entry.feat, rulebook).points,
  }));
}

export function galleryCurses(rulebook: Rulebook): (CurseEntry & Curse)[] {
  return GALLERY_CURSES.map((entry) => ({ ...entry, cost: suggestRefund(entry, rulebook).points }));
}
