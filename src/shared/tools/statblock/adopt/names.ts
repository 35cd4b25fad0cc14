import { fold, type Text } from '@shared/text/text';
import { nameAndDetail } from '../text/brackets';
import { keyOf } from '../vocabulary';

interface Named {
  id: string;
  name: Text;
}

/** Other names under which an entry is met, by id. */
const ALSO_KNOWN_AS: Record<string, string[]> = {
  arcane_magic: [
    'arcane background (magic)',
    'arcane background: magic',
    'arcanes (sorcellerie)',
    'arcane (magie)',
  ],
  alertness: ['vigilance'],
  martial_arts_master: ['grande maîtresse en arts martiaux'],
  healer: ['soigneur'],
  low_light_vision: ['low light', 'night vision'],
  infravision: ['vision thermographique', 'thermal vision'],
  armor: ['armour', 'natural armor', 'natural armour', 'armure naturelle'],
  flight: ['fly', 'flying', 'flyer', 'flier', 'volant'],
  fear: ['peur', 'terror'],
  poison: ['venom', 'venin'],
  burrowing: ['burrow'],
  ethereal: ['éthéré', 'incorporeal'],
  weakness: ['faiblesse', 'weaknesses'],
  invulnerability: ['invulnerable'],
  immunity: ['immunities'],
  fire_immunity: ['immune to fire', 'immunity to fire', 'immunisé au feu'],
  cold_immunity: ['immune to cold', 'immunity to cold', 'immunisé au froid'],
  code_of_honor: ['code of honour'],
  leather: ['leather armor', 'leather armour', 'cuir'],
  chain_hauberk: ['chain mail', 'chain', 'mail shirt'],
  great_axe: ['hache à deux mains'],
  bow: ['arc court', 'short bow'],
  english_long_bow: ['long bow'],
  dagger: ['knife', 'couteau'],
};

const indexes = new WeakMap<object, Map<string, Named[]>>();

function indexOf<Entry extends Named>(entries: ReadonlyMap<string, Entry>): Map<string, Entry[]> {
  let index = indexes.get(entries);
  if (!index) {
    indexes.set(entries, (index = new Map()));
    for (const entry of entries.values()) {
      const names = [entry.name.fr, entry.name.en, entry.id, ...(ALSO_KNOWN_AS[entry.id] ?? [])];
      for (const key of new Set(names.map(keyOf))) index.set(key, [...(index.get(key) ?? []), entry]);
    }
  }
  return index as Map<string, Entry[]>;
}

/** The endings of a French feminine, without accents, and those of its masculine. */
const MASCULINES: [RegExp, string][] = [
  [/euse\b/, 'eux'],
  [/euse\b/, 'eur'],
  [/trice\b/, 'teur'],
  [/ive\b/, 'if'],
  [/esse\b/, 'e'],
  [/([lnt])\1e\b/, '$1'],
  [/e\b/, ''],
];
const LONGEST_NAME = 40;

function asMasculine<Entry>(index: Map<string, Entry[]>, name: string): Entry[] | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const folded = fold(name);
  return MASCULINES.map(([ending, masculine]) => index.get(keyOf(folded.replace(ending, masculine)))).find(
    Boolean,
  );
}

/** The entries of that name, in either language, whatever its case, accents, gender or number. */
export function allNamed<Entry extends Named>(entries: ReadonlyMap<string, Entry>, name: string): Entry[] {
  const index = indexOf(entries);
  const key = keyOf(name);
  return (
    index.get(key) ??
    index.get(key.replace(/[es]$/, '')) ??
    index.get(`${key}s`) ??
    asMasculine(index, name) ??
    []
  );
}

/** The entry that "Vow (Minor)" or "Block (Imp)" names, with what the name leaves over. */
export function entryNamed<Entry extends Named>(
  entries: ReadonlyMap<string, Entry>,
  written: string,
): { entry: Entry; detail: string } | null {
  const [whole] = allNamed(entries, written);
  if (whole) return { entry: whole, detail: '' };
  // "Arcane Background: Magic" and "Frenzy (Imp)" are names too, which an explanation may follow.
  const bracketed = /^([^:(]{1,60}(?:\([^()]{1,40}\)|: ?\p{L}+))(?: (?=\()| ?: ?| [-–—]{1,3} )(.*)$/u.exec(
    written,
  );
  const long = bracketed && entryNamed(entries, bracketed[1]!);
  if (long?.detail === '') return { entry: long.entry, detail: bracketed![2]! };
  const { name, detail } = nameAndDetail(written);
  const improved = /^\((?:imp(?:roved|\.)?|améliorée?)\)$/i.test(detail);
  const [plain] = improved ? allNamed(entries, name) : [];
  const [entry] = allNamed(
    entries,
    improved ? `improved ${plain?.name.en ?? name}` : name.replace(/^imp\.? /i, 'improved '),
  );
  return entry ? { entry, detail: improved ? '' : detail } : null;
}

export function unbracketed(detail: string): string {
  return detail.replace(/^\((.*)\)\.?$/, '$1').trim();
}
