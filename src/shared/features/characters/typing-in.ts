import type { NewId } from '@shared/document/ids';
import { rulebookOf } from '@shared/document/rulebook';
import type { Campaign, Character } from '@shared/document/schema';
import { undrafted } from '@shared/document/things';
import { compileSheet } from '@shared/rules/character/compile';
import { featExtras, holdFeat } from '@shared/rules/character/feats';
import { xpForCircle } from '@shared/rules/character/holdings';
import { ledgerSchema, type Ledger } from '@shared/rules/character/ledger-schema';
import type { Block, Possession } from '@shared/rules/character/schema';
import { DERIVED, type Sheet } from '@shared/rules/character/sheet';
import { abilityModifiers } from '@shared/rules/character/sources';
import { TEXT_LIMITS } from '@shared/rules/content/fields';
import { ATTRIBUTES, rankOfCircle, SKILLS } from '@shared/rules/content/traits';
import { stepOf, stepped, writeDie } from '@shared/rules/dice/die';
import { refuse } from '@shared/text/refusal';
import { verbatim, type Language } from '@shared/text/text';
import { readAttack } from '@shared/tools/statblock/attack';
import { specialLines } from '@shared/tools/statblock/fields';
import { keyOf } from '@shared/tools/statblock/vocabulary';
import { characterRefusals } from './words';

function ledgerFrom(block: Block): Ledger {
  const { race, attributes, skills, talents, edges, knowledges, hindrances } = block;
  const [discipline = null, ...disciplines] = block.disciplines;
  if (race === null) refuse('no_race', characterRefusals.noRace);
  if (discipline === null && block.circle > 0) refuse('no_discipline', characterRefusals.noDiscipline);
  const circle = Math.max(1, block.circle);
  return ledgerSchema.parse({
    kind: 'ledger',
    race,
    discipline,
    knowledges,
    hindrances,
    opening: { circle, attributes, skills, disciplines, talents, edges },
    xp: xpForCircle(circle),
    trainedRank: rankOfCircle(circle),
  });
}

/** A stat block's dice already include what its Edges add; a typed sheet's do not. */
function keepDice({ opening }: Ledger, before: Sheet, after: Sheet): void {
  const { attributes, skills } = opening!;
  for (const id of ATTRIBUTES) {
    const steps = stepOf(before.attributes[id]) - stepOf(after.attributes[id]);
    if (steps !== 0) attributes[id] = stepped(after.base.attributes[id], steps);
  }
  for (const id of SKILLS) {
    const [was, is, base] = [before.skills[id], after.skills[id], after.base.skills[id]];
    if (was && is && base && stepOf(was) !== stepOf(is)) skills[id] = stepped(base, stepOf(was) - stepOf(is));
  }
}

/** A stat block holds a weapon with figures of its own twice: as an attack, and as words among its gear. */
function isWordsFor(attack: string, { gear, name, equipped, count }: Possession): boolean {
  if (gear !== null || !equipped || count === 0) return false;
  return keyOf(readAttack(name.replace(/^(?:an?|une?|des) /i, ''), 'gear').name) === keyOf(attack);
}

/** What a typed sheet has no field for, and keeps as text. Its lasting modifiers stay on the sheet. */
export function linesForNotes(campaign: Campaign, character: Character, language: Language): string[] {
  const { build } = character;
  if (build.kind !== 'block') return [];
  return [
    ...build.otherSkills.map(({ name, die }) => (die ? `${name} ${writeDie(die)}` : name)),
    ...specialLines({ profile: character, rulebook: rulebookOf(campaign), language }),
  ];
}

/** Turns a stat block into a typed sheet with the same dice, totals and attacks, which can earn experience. */
export function typeIn(campaign: Campaign, character: Character, language: Language, newId: NewId): void {
  const original = undrafted(character);
  const block = original.build;
  if (block.kind !== 'block') refuse('not_a_block', characterRefusals.notABlock);
  const ledger = ledgerFrom(block);
  const before = compileSheet(original, rulebookOf(campaign));
  const lines = linesForNotes(campaign, original, language).map((line) => `- ${line}`);
  const notes = [original.notes, lines.join('\n')].filter(Boolean).join('\n\n');
  if (notes.length > TEXT_LIMITS.prose) refuse('too_long', characterRefusals.notesFull);

  let others = original.possessions;
  const weapons = block.attacks.map(({ name, weapon }, index) => {
    const piece = others.find((one) => isWordsFor(name, one));
    others = others.filter((one) => one !== piece);
    const [gear, id] = [newId('homebrew'), newId('item')];
    const category = weapon.range ? 'ranged' : 'melee';
    const summary = verbatim(piece && piece.name !== name ? piece.name : '');
    const blank = { summary, silver: 0, kilos: 0, modifiers: [] };
    campaign.homebrew.gear.push({ ...blank, id: gear, name: verbatim(name), category, weapon });
    if (original.wielded === `attack:${index}`) character.wielded = id;
    return { id, gear, name: '', count: piece?.count ?? 1, equipped: true };
  });
  const rulebook = rulebookOf(campaign);
  const possessions = [...weapons, ...others];
  const overrides = [
    ...original.overrides,
    ...block.abilities.flatMap(({ id, figure }) => {
      const ability = rulebook.abilities.get(id);
      return ability ? abilityModifiers(ability, figure) : [];
    }),
    ...featExtras(block.feats.map((feat) => holdFeat(feat, null))).flatMap(({ modifiers }) => modifiers),
  ];
  const typed = { build: ledger, possessions, overrides, notes };
  const now = (): Sheet => compileSheet({ ...original, wielded: character.wielded, ...typed }, rulebook);
  keepDice(ledger, before, now());
  // Armor goes first, since Toughness includes it.
  for (const stat of new Set(['armor', ...DERIVED] as const)) {
    const value = before[stat] - now()[stat];
    if (value !== 0) overrides.push({ stat, value });
  }
  Object.assign(character, typed);
}
