import type { Skill } from '@shared/rules/content/traits';
import { sheetTerms, traitNames } from '@shared/rules/content/words';
import { stepOf, writeDie, type Die } from '@shared/rules/dice/die';
import { joined, verbatim, type Text } from '@shared/text/text';
import type { PieceOutcome } from '../piece';
import type { Reading } from '../reading';
import { nameAndDetail } from '../text/brackets';
import { knowledgeNamed, skillNamed, skillsNearSwade } from '../vocabulary';
import { statblockWords } from '../words';
import { doubted, keptAs, record, taken, type Draft } from './draft';

function takeBest({ block }: Draft, skills: Skill[], die: Die): PieceOutcome {
  const doubts: Text[] = [];
  for (const skill of skills) {
    const held = block.skills[skill];
    const best = held && stepOf(held) >= stepOf(die) ? held : die;
    if (held && writeDie(held) !== writeDie(die))
      doubts.push(statblockWords.mergedSkills(traitNames[skill], writeDie(best)));
    block.skills[skill] = best;
  }
  return taken(
    'skills',
    joined(skills.map((skill) => joined([traitNames[skill], writeDie(die)], ' '))),
    ...doubts,
  );
}

/** Null for a skill that this game lacks. */
function takeSkill(draft: Draft, name: string, die: Die | null): PieceOutcome | null {
  const { block } = draft;
  const knowledge = knowledgeNamed(name);
  const skill = skillNamed(name) ?? skillNamed(nameAndDetail(name).name);
  const near = skillsNearSwade(name);
  if (knowledge) {
    // It has no die in this game; the one written stays at hand.
    if (!block.knowledges.includes(knowledge)) block.knowledges.push(knowledge);
    if (die) block.otherSkills.push({ name, die });
    return taken('knowledges', verbatim(knowledge));
  }
  if (die && skill) return takeBest(draft, [skill], die);
  if (die && near.length > 0)
    return doubted(
      takeBest(draft, near, die),
      statblockWords.swadeSkill(
        name,
        near.map((one) => traitNames[one]),
      ),
    );
  block.otherSkills.push({ name, die });
  return die ? null : keptAs('text', statblockWords.noDie(name));
}

export function adoptSkills(draft: Draft, skills: Reading['skills']): void {
  const foreign = skills.flatMap(({ name, die }) => {
    const outcome = takeSkill(draft, name, die);
    if (outcome) record(draft, 'skills', name, outcome);
    return outcome ? [] : name;
  });
  const doubt = statblockWords.keptAsText(sheetTerms.skills, foreign);
  for (const name of foreign) record(draft, 'skills', name, taken('skills', verbatim(name), doubt));
  if (skills.length === 0) draft.warnings.push(statblockWords.noSkills);
}
