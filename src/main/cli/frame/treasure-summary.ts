import { isStanding } from '@shared/rules/content/feat-wording/sentence';
import type { Rulebook } from '@shared/rules/content/rulebook';
import type { Design } from '@shared/rules/content/treasure';
import { powerCost } from '@shared/rules/treasure/budget';
import { describePower } from '@shared/rules/treasure/describe';
import type { Language } from '@shared/text/text';

/** A treasure as the command line prints it. */
export function treasureSummary(design: Design, rulebook: Rulebook, language: Language): object {
  const ranks = design.ranks.map(({ question, answer, lead, deed, powers }, index) => ({
    rank: index + 1,
    keyKnowledge: { question, answer, lead },
    deed: deed?.text ?? null,
    waivesKarma: deed?.waivesKarma ?? false,
    powers: powers.map((power) => ({
      ...power,
      type: power.type === 'feat' ? 'custom' : power.type,
      active: power.type === 'feat' && !isStanding(power.feat),
      cost: powerCost(power),
      description: describePower(power, rulebook)[language],
    })),
  }));
  return { ...design, ranks };
}
