<script lang="ts">
  import { untrack } from 'svelte';
  import { rulebookOf } from '@shared/document/rulebook';
  import type { Side } from '@shared/rules/combat/schema';
  import { sheetTerms } from '@shared/rules/content/words';
  import { HIGHEST_DRAWN_CIRCLE } from '@shared/tools/generate/npc';
  import { corruptionWords } from '@shared/tools/generate/horror/words';
  import { app } from '@renderer/state';
  import {
    Dialog,
    Kbd,
    NumberField,
    OptionList,
    Segmented,
    Select,
    Switch,
    t,
    optionsOf,
  } from '@renderer/ui';
  import { encounterWords, sideNames } from '@renderer/widgets/encounters/words';
  import { recruitWords as words } from './words';
  import { recruitSources, type Recruit, type Wishes } from './recruits';

  interface Props {
    /** The characters who are already there, and cannot come twice. */
    present: () => (string | null)[];
    onrecruit: (recruits: Recruit[]) => unknown;
    onclose: () => void;
  }

  let { present, onrecruit, onclose }: Props = $props();

  const rulebook = rulebookOf(app.campaign);
  const there = new Set(untrack(() => present()));
  const sources = recruitSources(
    Object.values(app.campaign.characters).filter(({ id, role }) => role === 'template' || !there.has(id)),
    rulebook,
  );
  const races = [...rulebook.races.values()].map(({ id, name }) => ({ value: id, label: name }));
  const wishes = $state<Wishes>({ extras: 4, race: undefined, circle: 3, wildCard: false, corrupt: false });
  let side = $state<Side>();
  let added = $state.raw<string[]>([]);
  let shiftHeld = false;

  const noteShift = ({ shiftKey }: KeyboardEvent | MouseEvent): boolean => (shiftHeld = shiftKey);

  function pick(make: (wishes: Wishes) => Recruit | Recruit[]): void {
    const recruits = [make(wishes)].flat();
    onrecruit(recruits.map((recruit) => ({ ...recruit, side })));
    if (!shiftHeld) return onclose();
    added = [
      ...added,
      ...recruits.map(
        ({ profile, character }) => profile?.name ?? app.campaign.characters[character ?? '']?.name ?? '',
      ),
    ];
  }
</script>

<Dialog title={words.title} width={760} placement="top" {onclose}>
  <div class="columns" onkeydowncapture={noteShift} onclickcapture={noteShift}>
    {#key added}
      <div {@attach (list) => list.querySelector('input')?.focus()}>
        <OptionList label={words.title} options={sources} onpick={pick} />
      </div>
    {/key}
    <div class="stack loose">
      <NumberField label={words.extras} min={1} max={100} bind:value={wishes.extras} />
      <Segmented
        label={encounterWords.side}
        size="small"
        options={[{ value: undefined, label: words.usualSide }, ...optionsOf(sideNames)]}
        bind:value={side}
      />
      <Switch label={corruptionWords.corrupted} bind:checked={wishes.corrupt} />
      <hr />
      <h3 class="eyebrow">{t(words.generated)}</h3>
      <div class="row">
        <Select
          class="grow"
          label={sheetTerms.race}
          options={[{ value: undefined, label: words.anyRace }, ...races]}
          bind:value={wishes.race}
        />
        <NumberField
          label={sheetTerms.circle}
          min={1}
          max={HIGHEST_DRAWN_CIRCLE}
          bind:value={wishes.circle}
        />
      </div>
      <Switch label={words.asWildCard} bind:checked={wishes.wildCard} />
      <p class="muted small"><Kbd key="shift+enter" /> {t(words.keepAdding)}</p>
      <p class="small" role="status">
        {#if added.length > 0}{t(words.added(added.join(', ')))}{/if}
      </p>
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 21em;
    gap: var(--space-4);
  }
</style>
