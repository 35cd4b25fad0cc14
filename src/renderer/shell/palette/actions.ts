import Dices from '@lucide/svelte/icons/dices';
import Feather from '@lucide/svelte/icons/feather';
import Hammer from '@lucide/svelte/icons/hammer';
import Languages from '@lucide/svelte/icons/languages';
import Scale from '@lucide/svelte/icons/scale';
import Sparkles from '@lucide/svelte/icons/sparkles';
import SunMoon from '@lucide/svelte/icons/sun-moon';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import Zap from '@lucide/svelte/icons/zap';
import { newHomebrewNames } from '@shared/features/homebrew/words';
import { nextSession } from '@shared/features/sessions/sessions';
import { sessionWords } from '@shared/features/sessions/words';
import { HOMEBREW_SECTIONS } from '@shared/rules/content/homebrew';
import { PERIL_RULES, PERILS } from '@shared/rules/situations/hazards/perils';
import { createHomebrew } from '@renderer/screens/rules/homebrew/actions';
import { eveningWords } from '@renderer/screens/sessions/evening/words';
import { app, ask, go, goToScreen, RAIL, SCREEN_ICONS, TOOL_SCREENS } from '@renderer/state';
import { screenNames } from '@renderer/state/words';
import { language, t, type Icon, type Shortcut, type Words } from '@renderer/ui';
import { calling } from '@renderer/state/calling.svelte';
import { drawing } from '@renderer/state/drawing.svelte';
import { callWords, hazardWords } from '@renderer/widgets/calls/words';
import { newCreature, newHero } from '@renderer/widgets/characters/actions';
import { listWords } from '@renderer/widgets/characters/words';
import { createSession, startAndOpenSession } from '@renderer/widgets/sessions/actions';
import { settingWords } from '@renderer/widgets/settings/words';
import { improvise, openSituation, SITUATION_ICONS, STARTERS } from '@renderer/widgets/situations/starters';
import { situationWords } from '@renderer/widgets/situations/words';
import type { Choice } from './choice';
import { createNote } from './commands';
import { paletteWords as words } from './words';

function action(title: Words, icon: Icon, run: () => unknown, key?: string): Choice {
  return { id: `action ${t(title)}`, title, icon, sort: words.action, run: () => run(), key };
}

export function screenChoices(shortcuts: Shortcut[]): Choice[] {
  return [...RAIL[app.campaign.game], ...TOOL_SCREENS].map((screen) => {
    const title = screenNames[screen];
    const key = shortcuts.find(({ label }) => label === title)?.key;
    return { ...action(title, SCREEN_ICONS[screen], () => goToScreen(screen), key), sort: words.screen };
  });
}

function situationChoices(): Choice[] {
  const underWay = Object.values(app.campaign.encounters).flatMap(({ id, name, situation, fight }) =>
    situation && fight?.situation
      ? [action(situationWords.backTo(name), SITUATION_ICONS[situation.kind], () => openSituation(id))]
      : [],
  );
  const fresh = STARTERS.map((one) => ({
    ...action(one.label, one.icon, () => improvise(one)),
    sort: situationWords.improvise,
  }));
  return [...underWay, ...fresh];
}

/** What can be done from here: the screens, whatever has a key on the present one, and what can be done anywhere. */
export function actionChoices(shortcuts: Shortcut[]): Choice[] {
  const dark = matchMedia('(prefers-color-scheme: dark)').matches;
  const theme =
    app.setting.preferences.theme === 'system' ? (dark ? 'dark' : 'light') : app.setting.preferences.theme;
  const rules = [
    action(listWords.newHero, SCREEN_ICONS.characters, () => newHero(false)),
    action(listWords.newCreature, SCREEN_ICONS.characters, newCreature),
    action(callWords.call, Dices, () => (calling.roll = { trait: 'notice', modifier: 0, consequence: '' })),
    ...PERILS.map((peril) =>
      action(hazardWords.open(PERIL_RULES[peril].name), TriangleAlert, () => (calling.hazard = peril)),
    ),
    ...situationChoices(),
    action(eveningWords.invent, Sparkles, () => (drawing.evening = { into: null })),
    action(settingWords.title, Scale, () => go({ screen: 'rules' })),
    ...HOMEBREW_SECTIONS.map((section) =>
      action(newHomebrewNames[section], Hammer, () => createHomebrew(section)),
    ),
  ];
  const shoes = [
    action(sessionWords.premise, Dices, async () =>
      (await import('@renderer/screens/sessions/premise')).inventPremise(),
    ),
  ];
  const planned = app.campaign.currentSession ? undefined : nextSession(app.campaign);
  const all = [
    ...screenChoices(shortcuts),
    action(words.newNote, Feather, () => createNote(t(words.newNote))),
    action(sessionWords.create, SCREEN_ICONS.sessions, createSession),
    ...(planned
      ? [action(sessionWords.start, SCREEN_ICONS.sessions, () => startAndOpenSession(planned.id))]
      : []),
    ...shortcuts.map(({ label, run, key }) => action(label, Zap, run, key)),
    ...(app.campaign.game === 'savage_of_legend' ? rules : shoes),
    action(words.themes[theme === 'dark' ? 'light' : 'dark'], SunMoon, () =>
      ask('app.prefer', { theme: theme === 'dark' ? 'light' : 'dark' }),
    ),
    action(words.otherLanguage, Languages, () =>
      ask('app.prefer', { language: language() === 'fr' ? 'en' : 'fr' }),
    ),
  ];
  return all.filter(({ id }, index) => all.findIndex((one) => one.id === id) === index);
}
