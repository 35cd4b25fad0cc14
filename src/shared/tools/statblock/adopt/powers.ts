import { featName } from '@shared/rules/character/feats';
import { MOST_FEATS } from '@shared/rules/character/schema';
import { tellFeat } from '@shared/rules/content/feat-wording/sentence';
import { fold, LANGUAGES } from '@shared/text/text';
import type { PieceOutcome } from '../piece';
import { statblockWords } from '../words';
import { keptAs, taken, type Draft } from './draft';

const MARK = LANGUAGES.map((language) => statblockWords.power[language]).join('|');
export const POWER = new RegExp(`^(.{1,500}?) (\\[(?:${MARK})\\])(?: ?:)? ?(.*)$`);

const plain = (words: string): string => fold(words).replaceAll('−', '-');

/** A power as a sheet writes it. Its sentence is not parsed: it works again if a known power is told in the same words. */
export function takePower({ block, rulebook, powers }: Draft, written: string): PieceOutcome | null {
  const [, name, mark, told = ''] = POWER.exec(written) ?? [];
  if (!name) return null;
  const feat = powers.find((one) =>
    LANGUAGES.some(
      (language) =>
        plain(featName(one)[language]) === plain(name) &&
        plain(tellFeat(one, rulebook, 'creature')[language]) === plain(told),
    ),
  );
  if (feat && block.feats.length < MOST_FEATS && !block.feats.some(({ id }) => id === feat.id)) {
    block.feats.push(feat);
    return taken('abilities', featName(feat));
  }
  block.specials.push({ name: `${name} ${mark}`, text: told });
  return keptAs('text', statblockWords.powerAsText(name));
}
