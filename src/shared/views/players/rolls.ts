import type { Door } from '@shared/document/door/door';
import { ATTACK_ROLL, COUNTERATTACK_ROLL } from '@shared/rules/combat/attack';
import { bestOf, successesOn } from '@shared/rules/combat/attempts';
import { SOAK_ROLL } from '@shared/rules/combat/blows';
import { EVADE_ROLL } from '@shared/rules/combat/burst';
import type { RollKind } from '@shared/rules/combat/context';
import { FEAR_ROLL } from '@shared/rules/combat/fear';
import { HAZARD_ROLL } from '@shared/rules/combat/hazards';
import { HEALING_ROLL, NATURAL_HEALING_ROLL } from '@shared/rules/combat/healing';
import { BLEEDING_ROLL, INCAPACITATION_ROLL } from '@shared/rules/combat/incapacitation';
import type { Prompt, RollQueue } from '@shared/rules/combat/prompt';
import { isRoll } from '@shared/rules/combat/roll-kind';
import { HELP_ROLL, TRAIT_ROLL } from '@shared/rules/combat/trait-rolls';
import { UNSHAKE_ROLL } from '@shared/rules/combat/unshake';
import { wordVerdict } from '@shared/rules/combat/wording';
import { purposeNames } from '@shared/rules/combat/words/combat';
import { traitNames } from '@shared/rules/content/words';
import { CASTING_ROLL, WEAVING_ROLL } from '@shared/rules/magic/casting';
import { FEAT_RESISTANCE_ROLL } from '@shared/rules/powers/outcomes';
import { EXPOSURE_ROLL } from '@shared/rules/situations/hazards/exposure';
import { isByTheCrew, SITUATION_ROLLS } from '@shared/rules/situations/rolls';
import { partNames } from '@shared/rules/situations/words';
import type { Text } from '@shared/text/text';

/** The rolls that a player makes in the open. Any other may tell of an ambush, an illusion or a Horror's mark. */
const OPEN_ROLLS: RollKind[] = [
  TRAIT_ROLL,
  HELP_ROLL,
  ATTACK_ROLL,
  COUNTERATTACK_ROLL,
  EVADE_ROLL,
  SOAK_ROLL,
  UNSHAKE_ROLL,
  FEAR_ROLL,
  HAZARD_ROLL,
  EXPOSURE_ROLL,
  HEALING_ROLL,
  NATURAL_HEALING_ROLL,
  INCAPACITATION_ROLL,
  BLEEDING_ROLL,
  WEAVING_ROLL,
  CASTING_ROLL,
  ...SITUATION_ROLLS,
];

const MOST_STEPS = 3;

/** It has no title, number to beat or breakdown of its own: those may be a foe's. */
interface SeenStep {
  what: Text;
  /** Null while the dice are awaited. */
  total: number | null;
  verdict: Text | null;
  good: boolean | null;
}

/** A hero's roll, with what followed from it. */
export interface SeenRoll {
  /** Tells it from another with the same dice. */
  id: number;
  name: string;
  steps: SeenStep[];
  /** Somebody may still change it. */
  waiting: boolean;
}

function stepOf(prompt: Prompt): SeenStep | null {
  if (prompt.kind === 'damage') {
    const total = prompt.attempts[prompt.kept]?.total ?? null;
    return { what: purposeNames.damage, total, verdict: null, good: null };
  }
  const isTrap = isRoll(prompt, FEAT_RESISTANCE_ROLL) && prompt.data.user === null;
  const kind = isTrap ? TRAIT_ROLL : OPEN_ROLLS.find(({ purpose }) => purpose === prompt.purpose);
  if (!kind || prompt.price !== null) return null;
  const what = kind.name ?? traitNames[prompt.trait];
  const rolls = prompt.attempts[prompt.kept];
  if (!rolls) return { what, total: null, verdict: null, good: null };
  const verdict = kind.verdict?.(prompt) ?? wordVerdict(rolls, prompt.target, kind.attack ?? false);
  return { what, total: bestOf(rolls).total, verdict, good: successesOn(prompt) > 0 };
}

function isAlongside(one: Prompt, next: Prompt): boolean {
  if (one.kind !== 'roll' || next.kind !== 'roll' || one.id + 1 !== next.id) return false;
  return one.purpose === next.purpose && one.trait === next.trait && one.roller !== next.roller;
}

function latestIn({ prompts, results }: RollQueue, door: Door): { id: number; rolls: SeenRoll[] } {
  const { clock, characters } = door.campaign;
  const recent = results.filter(({ skipped, moment }) => !skipped && moment?.minutes === clock.minutes);
  const all = [...recent.map(({ prompt }) => prompt), ...prompts].sort((one, other) => one.id - other.id);
  const roots = new Map<number, Prompt>();
  const open = all.flatMap((prompt) => {
    const root = roots.get(prompt.cause ?? NaN) ?? prompt;
    roots.set(prompt.id, root);
    const parties = prompt.kind === 'roll' ? [prompt.roller] : [prompt.victim, prompt.roller];
    const hero = parties.find((id) => id !== null && door.readers.includes(id));
    const step = hero && stepOf(prompt);
    // A roll that only waits its turn to be made by the app asks nothing of the player.
    const asked = prompt.attempts.length > 0 || characters[prompt.roller ?? '']?.condition.ownDice;
    return hero && step && asked ? { prompt, root, hero, step } : [];
  });
  const batch = open.slice(-1).map(({ root }) => root);
  for (const prompt of all) if (batch[0] && isAlongside(batch.at(-1)!, prompt)) batch.push(prompt);
  for (const prompt of all.toReversed()) if (batch[0] && isAlongside(prompt, batch[0])) batch.unshift(prompt);
  const shown = open.filter(({ root }) => batch.includes(root));
  const rolls = [...new Set(shown.map(({ hero }) => hero))].map((hero) => {
    const made = shown.filter((one) => one.hero === hero);
    return {
      id: made[0]!.prompt.id,
      name: made.every(({ prompt }) => isByTheCrew(prompt))
        ? partNames.crew[door.language]
        : characters[hero]!.name,
      steps: made.slice(-MOST_STEPS).map(({ step }) => step),
      waiting: made.some(({ prompt }) => prompts.includes(prompt)),
    };
  });
  return { id: open.at(-1)?.prompt.id ?? 0, rolls };
}

/** The heroes' latest open roll, or those that several made together. Time's passing clears them. */
export function seenRolls(door: Door): SeenRoll[] {
  const { table, encounters } = door.campaign;
  const fight = encounters[table.current ?? '']?.fight;
  const latest = [table, ...(fight ? [fight] : [])].map((queue) => latestIn(queue, door));
  return latest.sort((one, other) => other.id - one.id)[0]!.rolls;
}
