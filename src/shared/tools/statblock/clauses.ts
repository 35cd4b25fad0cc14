import { fold } from '@shared/text/text';

// Sentences are endless, but the small words that make a condition, a denial or an alternative are few.
const NARROWING = new Set(
  `no not never none nor neither without cannot t lacks lack if unless when whenever while until once after before during
  except but only though although however provided otherwise instead or either else may might could would should was were
  had formerly former previously sometimes usually often rarely normally some most maybe perhaps possibly optional
  optionally variant lost broken missing removed half halved double doubled twice against vs versus
  ne n pas non jamais aucun aucune sans ni si quand lorsque lorsqu tant jusqu apres avant pendant durant sauf mais excepte
  hormis seulement uniquement sinon ou soit pourrait etait avait autrefois jadis anciennement parfois souvent rarement
  certains certaines eventuellement optionnel optionnelle facultatif facultative option variante perdu perdue casse cassee
  brise brisee moitie contre in on at under from with within by near inside outside underground underwater among per upon above below behind
  en sur sous dans avec par pres hors parmi selon chez face nuit jour`.split(/\s+/),
);

/** The words and figures of a text, folded: "Isn’t +2" gives isn, t and +2. */
export function clauseWordsOf(text: string): string[] {
  return (
    fold(text.replace(/[−–](?=\d)/g, '-'))
      .replaceAll('armour', 'armor')
      .match(/\d*d\d+|(?:(?<![a-z\d])[+-])?\d+|[a-z]+/g) ?? []
  );
}

/** It denies, offers a choice, or ties what is said to a condition, a place or a time. */
export function narrows(word: string): boolean {
  return NARROWING.has(word);
}

/** What narrows nothing in a name: "half-orc", "épée en or", "bow with a quiver". */
const NAMING = /\S+-\S+|(?:d['’]|en )or\b|(?<=. )(?:en|with|avec)\b|\b(?:double|half|t['’]skrang)\b/gi;

export function isHedged(name: string): boolean {
  return clauseWordsOf(name.replace(NAMING, '')).some(narrows);
}

const LONGEST_TEXT = 4000;
/** A bracket with no figure of its own stays with what it follows, as in "Reach 2 (when uncoiled)". */
const CLAUSE =
  /(?:[^,;:()[\].]|(?<=\b(?:vs|min))\.|\.(?! |$)|(?<=\d),(?=\d{3})|:(?= ?[+-]?\d)|(?<=[\p{L}\d"] ?)\((?:[^()\d,;]*|d\d+)\))+/giu;

/** As they are written, so that a doubt can quote one. What is too long to read is one last clause. */
export function clausesOf(text: string): string[] {
  const clauses = [...(text.slice(0, LONGEST_TEXT).match(CLAUSE) ?? []), text.slice(LONGEST_TEXT)];
  return clauses.map((clause) => clause.trim()).filter(Boolean);
}
