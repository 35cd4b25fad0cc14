import type { Ability } from '@shared/rules/content/entries';
import { fold } from '@shared/text/text';
import type { PieceOutcome } from '../piece';
import { nameAndDetail } from '../text/brackets';
import { doubtedByName, takeByName, type Section } from './advantages';
import { allBut, type Draft } from './draft';
import { allNamed } from './names';
import { beyondRule } from './retelling';

/** The description is of something done to others. */
const INFLICTS =
  /victim|\bprey\b|\bproie\b|on a (?:raise|hit|success)|with a raise|sur une relance|must (?:make|roll|pass|succeed)|\bdoi(?:t|vent)\b|\bor (?:be|become|suffer)\b|sous peine|(?:target|foe|enemy|opponent)s?(?:'s| is| are| becomes?)\b|\b(?:template|gabarit|cone|spits?|sprays?|crache|gaze|controls?|summons?)\b/;
/** The description is of a failing of its own. */
const OWN_FAILING =
  /^(?:it |he |she |they |il |elle )?(?:has no|have no|cannot|can't|is |are |n'a pas|ne peut|ne voit|est |no eyes|eyeless|sightless)|-\d (?:to |en |de )?(?:its |his |her )?charism/;

const MENTIONS_OTHERS =
  /\b(?:targets?|foes?|enem(?:y|ies)|opponents?|those|anyone|everyone|others|all within|creatures|undead|animals|cibles?|ennemis?|adversaires?|ceux|quiconque)\b/g;

/** Of a description that brings others in, whether it shares a word with the rule's own. */
function echoes(description: string, { name, summary }: Pick<Ability, 'name' | 'summary'>): boolean {
  const [rule, title] = [fold(`${summary.fr} ${summary.en}`), fold(`${name.fr} ${name.en}`)];
  const stems = description.replace(MENTIONS_OTHERS, '').match(/\b[a-z]{5}/g) ?? [];
  return stems.some((stem) => rule.includes(stem) && !title.includes(stem));
}

const figuresIn = (words: string): string =>
  String([...new Set(words.replace(/[−–]/g, '-').match(/[+-]\d+/g))].sort());

/** An Edge whose description gives the rule's own figures, or those of its improved form, is that rule beyond doubt. */
function takeByFigures(draft: Draft, name: string, description: string): PieceOutcome | null {
  const figures = figuresIn(description);
  const edge = [name, `improved ${name}`]
    .flatMap((one) => allNamed(draft.rulebook.edges, one))
    .find((one) => figuresIn(one.summary.en) === figures && echoes(description, one));
  const outcome = figures && edge && takeByName(draft, edge.name.en, ['edges']);
  return outcome ? allBut(outcome, edge.name, beyondRule(edge, description, draft.name)) : null;
}

/** An Edge or a Hindrance among the abilities, unless its description shows another thing of the same name. */
export function takeNamesake(draft: Draft, written: string): PieceOutcome | null {
  const { name, detail } = nameAndDetail(written);
  const description = fold(detail.replace(/^\([^()]*\)[ :.]*/, ''));
  if (!description) return takeByName(draft, written);
  if (INFLICTS.test(description)) return null;
  const [edge] = allNamed(draft.rulebook.edges, name);
  const plain = edge && !detail.startsWith('(') && takeByFigures(draft, name, description);
  if (plain) {
    draft.notes.push(written);
    return plain;
  }
  const sections: Section[] = [];
  if (!edge || !description.match(MENTIONS_OTHERS) || echoes(description, edge)) sections.push('edges');
  if (draft.block.circle > 0) sections.push('talents');
  if (OWN_FAILING.test(description) || /^\(m[ai][jn](?:o|eu)r/i.test(detail)) sections.push('hindrances');
  return doubtedByName(takeByName(draft, written, sections), written);
}

export function hasNamesake({ rulebook }: Draft, name: string): boolean {
  const { edges, hindrances, abilities } = rulebook;
  return [edges, hindrances, abilities].some(
    (entries) => allNamed<Pick<Ability, 'id' | 'name'>>(entries, name).length > 0,
  );
}
