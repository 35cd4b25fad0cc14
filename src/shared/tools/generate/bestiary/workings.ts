import { mod } from '@shared/rules/content/data/shorthand';
import type { FeatInput, OutcomeOf } from '@shared/rules/content/feat';
import type { Modifier } from '@shared/rules/content/modifier';
import type { Trait } from '@shared/rules/content/traits';
import { A_FIGHT, granting, one, OTHER, rounds } from '@shared/tools/gallery/entries/shorthand';
import { text } from '@shared/text/text';

/** What a power does, without its name. */
export type Workings = Omit<FeatInput, 'id' | 'name' | 'text'>;
export type Follows = NonNullable<FeatInput['outcomes']>[number];
type Targets = FeatInput['targets'];

export const SHAKEN: Follows = { type: 'shaken' };
export const PRONE: Follows = { type: 'prone' };
export const TIRED: Follows = { type: 'fatigue' };
export const HELD = rounds(3, [mod('immobile'), mod('parry', -2)], { escape: ['strength', 'agility'] });
export const TWICE = { per: 'fight', count: 2 } as const;

export function feat(
  id: string,
  nameFr: string,
  nameEn: string,
  fr: string,
  en: string,
  workings: Workings,
): FeatInput {
  return { id, name: text(nameFr, nameEn), text: text(fr, en), ...workings };
}

export function hexed(length: number, ...modifiers: Modifier[]): Follows {
  return rounds(length, modifiers);
}

export function pushed(squares: number): Follows {
  return { type: 'push', squares };
}

export function ailing(hazard: OutcomeOf<'hazard'>['hazard'], modifier = 0): Follows {
  return { type: 'hazard', hazard, modifier };
}

/** Befalls whoever it hits, unless they make the roll. */
export function onHit(resist: Trait | null, ...outcomes: Follows[]): Workings {
  return { trigger: 'hit', targets: OTHER, resist: resist && { trait: resist }, outcomes };
}

export function onRaise(...outcomes: Follows[]): Workings {
  return { ...onHit(null, ...outcomes), needsRaise: true };
}

/** Befalls whoever strikes it from an adjacent square. */
export function whenStruck(resist: Trait, ...outcomes: Follows[]): Workings {
  return { trigger: 'struck', targets: one(1), resist: { trait: resist }, outcomes };
}

export function onFall(targets: Targets, resist: Trait | null, ...outcomes: Follows[]): Workings {
  return { trigger: 'fall', targets, resist: resist && { trait: resist }, outcomes };
}

/** An action, once a fight. */
export function unleashed(targets: Targets, resist: Trait | null, ...outcomes: Follows[]): Workings {
  return { uses: A_FIGHT, targets, resist: resist && { trait: resist }, outcomes };
}

/** An action: its Spirit against a Trait of one target. */
export function imposed(targets: Targets, against: Trait, ...outcomes: Follows[]): Workings {
  return { targets, roll: { trait: 'spirit' }, resist: { trait: against, opposed: true }, outcomes };
}

/** Free, once a fight. */
export function sudden(targets: Targets, resist: Trait | null, ...outcomes: Follows[]): Workings {
  return { ...unleashed(targets, resist, ...outcomes), trigger: 'free' };
}

export function inRange(range: number, who: 'foes' | 'allies' = 'foes'): Targets {
  return { who, range };
}

export function aura(targets: Targets, ...modifiers: Modifier[]): Workings {
  return { trigger: 'aura', targets, outcomes: [granting(...modifiers)] };
}

export function always(...modifiers: Modifier[]): Workings {
  return { trigger: 'always', outcomes: [granting(...modifiers)] };
}

export function surge(length: number, ...modifiers: Modifier[]): Workings {
  return sudden({}, null, rounds(length, modifiers));
}

export function calls(fr: string, en: string, count: number, ...abilities: string[]): Workings {
  return unleashed({}, null, {
    type: 'conjure',
    name: text(fr, en),
    count,
    abilities: abilities.map((id) => ({ id })),
    duration: { unit: 'minute', amount: 10 },
  });
}

export const TURNS_A_BLOW: Workings = { trigger: 'struck', uses: A_FIGHT, outcomes: [{ type: 'deflect' }] };
export const FEEDS: Workings = {
  trigger: 'hit',
  needsRaise: true,
  outcomes: [{ type: 'heal', shaken: true }],
};
export const MARKS = imposed(one(null), 'spirit', { type: 'mark' });
export const MUNDANE = { magical: false };
