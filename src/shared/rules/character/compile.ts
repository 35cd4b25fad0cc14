import type { Rulebook } from '@shared/rules/content/rulebook';
import { derived } from './effects';
import { featExtras, holdFeat } from './feats';
import { acquireAll, holdingsOf, type Holdings } from './holdings';
import { loadEffects, loadOf } from './load';
import type { Block, SheetSource } from './schema';
import {
  DERIVED,
  type Attack,
  type Base,
  type Derived,
  type ModifierSource,
  type Extra,
  type Sheet,
} from './sheet';
import { attackWith, sourcesOf, type Sources } from './sources';
import { partWords } from './words';

const USUAL_PACE = 6;

/** What must be added to the worked-out totals to reach those that a stat block states. */
type Corrections = Partial<Record<Derived, number>>;

function baseOf(held: Holdings, sources: Sources, block: Block | null, rulebook: Rulebook): Base {
  const race = rulebook.races.get(held.race ?? '');
  const worn = sources.worn.toSorted((first, second) => second.value - first.value).slice(0, 1);
  return {
    attributes: held.attributes,
    skills: held.skills,
    parts: {
      pace: [{ label: race?.name ?? partWords.base, value: race?.pace ?? USUAL_PACE }],
      parry: [{ label: partWords.base, value: 2 }],
      toughness: [{ label: partWords.base, value: 2 }],
      armor: worn,
      charisma: [],
    },
    leastPace: block ? 0 : 1,
    leastToughness: typeof block?.stated.toughness === 'number' ? null : 2,
  };
}

/** A stat block's dice are final: its own Edges do not raise them again. */
function withoutDieSteps({ source, modifiers }: ModifierSource): ModifierSource {
  return { source, modifiers: modifiers.filter(({ stat }) => stat !== 'trait_die') };
}

/** The first melee weapon is the one in hand. */
function attacksOf(sources: Sources, extras: readonly Extra[], wielded: string | undefined): Attack[] {
  const lent = extras
    .flatMap(({ attacks }) => attacks ?? [])
    .map(({ gear, ...one }) => ({
      ...attackWith(one.id, one.name, one.weapon),
      ...one,
      modifiers: (gear && sources.byWeapon.get(gear)) || [],
    }));
  return [...lent, ...sources.attacks].sort(
    (one, other) => Number(other.id === wielded) - Number(one.id === wielded),
  );
}

function assemble(
  profile: SheetSource,
  rulebook: Rulebook,
  extras: readonly Extra[],
  corrections: Corrections,
): Sheet {
  const { build, spells } = profile;
  const block = build.kind === 'block' ? build : null;
  const held = holdingsOf(build, rulebook);
  for (const extra of extras) {
    acquireAll(held, extra, rulebook);
    held.knowledges.push(...(extra.knowledges ?? []).filter((one) => !held.knowledges.includes(one)));
  }
  const sources = sourcesOf(held, block, profile.possessions, rulebook);
  for (const { source, armor } of extras) if (armor) sources.worn.push({ label: source, value: armor });
  for (const id of spells) if (!rulebook.spells.has(id)) sources.missing.push({ section: 'spells', id });
  const base = baseOf(held, sources, block, rulebook);
  for (const stat of DERIVED)
    if (corrections[stat]) base.parts[stat].push({ label: partWords.stated, value: corrections[stat] });

  const { adept, ...known } = held;
  const bare: Sheet = {
    ...known,
    wildCard: profile.wildCard,
    horror: block?.horror ?? false,
    abilities:
      block?.abilities.map(({ id, figure }) => (figure === undefined ? { id } : { id, figure })) ?? [],
    spells,
    karma: adept ? held.circle : 0,
    attacks: attacksOf(sources, extras, profile.wielded),
    activations: sources.activations,
    feats: extras.flatMap(({ feats }) => feats ?? []),
    discerns: false,
    missing: sources.missing,
    base,
    modifiers: {},
    breakdowns: base.parts,
    pace: 0,
    parry: 0,
    toughness: 0,
    armor: 0,
    charisma: 0,
    size: 0,
    runDie: 0,
    woundLevels: 0,
    matrices: 0,
    bloodMaximum: 0,
    treasureKilos: extras.reduce((sum, { kilos = 0 }) => sum + kilos, 0),
  };
  return derived(bare, [...(block ? sources.effects.map(withoutDieSteps) : sources.effects), ...extras]);
}

function correctionsFor(profile: SheetSource, rulebook: Rulebook): Corrections {
  if (profile.build.kind !== 'block') return {};
  const { stated } = profile.build;
  const worked = assemble(profile, rulebook, [], {});
  const corrections: Corrections = {};
  for (const stat of DERIVED) corrections[stat] = (stated[stat] ?? worked[stat]) - worked[stat];
  if (stated.toughness !== null) corrections.toughness! -= corrections.armor!;
  return corrections;
}

/** The sheet of a ledger or a stat block. An entry that the rulebook lacks is listed in `missing` and does nothing. */
export function compileSheet(profile: SheetSource, rulebook: Rulebook, extras: readonly Extra[] = []): Sheet {
  const corrections = correctionsFor(profile, rulebook);
  const own = profile.build.kind === 'block' ? profile.build.feats.map((feat) => holdFeat(feat, null)) : [];
  const overrides = [{ source: partWords.override, modifiers: profile.overrides }, ...featExtras(own)];
  const lasting = assemble(profile, rulebook, overrides, corrections);
  let sheet =
    extras.length > 0 ? assemble(profile, rulebook, [...overrides, ...extras], corrections) : lasting;
  if (rulebook.settings.encumbrance)
    sheet = derived(sheet, loadEffects(loadOf(sheet, profile.possessions, rulebook)));
  if (sheet.modifiers.astral_at_will)
    for (const talent of sheet.activations)
      if (talent.activation.procedure === 'astral_sight')
        talent.activation = { ...talent.activation, karma: 0 };
  sheet.bloodMaximum = lasting.toughness - lasting.armor;
  return sheet;
}
