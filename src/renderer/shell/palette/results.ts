import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
import { linkTarget } from '@shared/document/prose/links';
import { namesIn } from '@shared/document/prose/names';
import { rulebookOf } from '@shared/document/rulebook';
import type { Ref } from '@shared/document/things';
import { isDead } from '@shared/features/characters/death';
import { statusNames } from '@shared/rules/combat/words/combat';
import { uiWords } from '@shared/text/common';
import { joined } from '@shared/text/text';
import type { RuleSection } from '@shared/tools/reference/rules';
import { entryNames } from '@shared/tools/reference/words';
import { readIntent } from '@shared/views/search/intents';
import type { NpcIntent } from '@shared/views/search/npc-intent';
import { app } from '@renderer/state';
import { language, matcher, t, type Shortcut, type Words } from '@renderer/ui';
import { likenessOf, sortOf } from '@renderer/widgets/journal/things';
import { answersTo, npcQuestionWords } from '@renderer/widgets/journal/npc-question';
import { actionChoices, screenChoices } from './actions';
import { ordered, type Choice } from './choice';
import { commandChoice } from './commands';
import { finder } from './finder.svelte';
import { horrorChoices } from './horrors';
import { recentIds, show } from './show';
import { kaerChoices } from './kaers';
import { ourTableChoice, ownTableChoices } from './tables';
import { paletteWords } from './words';

export { finder };

const MOST_HITS = 20;
const MOST_ACTIONS = 6;
const LONGEST_DETAIL = 160;

function refChoice(ref: Ref, name: Words, detail: string): Choice {
  const { label, icon } = sortOf(ref);
  const character = app.campaign.characters[ref.id];
  const kind = character && isDead(character) ? joined([label, statusNames.dead], ' · ') : label;
  const sort = ref.kind === 'rule' ? entryNames[ref.id.split('/')[0] as RuleSection] : kind;
  return {
    id: ref.id,
    title: name || uiWords.unnamed,
    detail: detail.slice(0, LONGEST_DETAIL),
    sort,
    icon,
    face: likenessOf(ref),
    run: (other) => show(ref, other),
  };
}

function recentChoices(): Choice[] {
  return recentIds().flatMap((id) => {
    const ref = linkTarget(id);
    const name = namesIn(app.campaign, language())(ref);
    return name ? [{ ...refChoice(ref, name, ''), sort: paletteWords.recent }] : [];
  });
}

/** Its first row only asks, so that Enter makes nothing of words that were not understood. */
function question(intent: NpcIntent): Choice[] {
  const title = npcQuestionWords.question(intent.unknown!.words);
  return [
    { id: 'question', title, detail: npcQuestionWords.unknown, icon: CircleHelp },
    ...answersTo(intent).map(({ label, intent: answered }, index) => ({
      ...commandChoice(answered),
      id: `answer-${index}`,
      title: label,
    })),
  ];
}

export function choicesFor(query: string, shortcuts: Shortcut[]): Choice[] {
  if (!query.trim()) return [...recentChoices(), ...screenChoices(shortcuts)];
  const intent = readIntent(query, app.campaign.game, rulebookOf(app.campaign));
  const hits = finder.search(query, MOST_HITS);
  const rows = (test: (hit: (typeof hits)[number]) => boolean): Choice[] =>
    hits.filter(test).map((hit) => ({
      ...refChoice(hit, hit.name, hit.passage ?? (hit.kind === 'note' ? hit.body : hit.brief || hit.body)),
      guessed: hit.guessed,
    }));
  const matches = matcher(query);
  const actions = actionChoices(shortcuts).filter(({ title }) => matches(t(title)));
  const horrors = horrorChoices(query);
  if (horrors.ranked) return [...horrors.choices, ...rows(() => true)];
  const command = intent && commandChoice(intent);
  const isBare = intent?.kind === 'npc' && intent.bare;
  if (intent?.kind === 'npc' && intent.unknown)
    return [...horrors.choices, ...question(intent), ...rows(() => true)];
  return ordered(query, isBare ? null : command, [
    ...rows(({ kind, name }) => kind !== 'rule' && matches(name)),
    ...(isBare && command ? [command] : []),
    ...[ourTableChoice(query) ?? []].flat(),
    ...kaerChoices(query),
    ...horrors.choices,
    ...ownTableChoices(query),
    ...actions.slice(0, MOST_ACTIONS),
    ...rows(({ kind, name }) => kind === 'rule' || !matches(name)),
  ]);
}
