<script lang="ts">
  import HandHelping from '@lucide/svelte/icons/hand-helping';
  import { sheetOf } from '@shared/document/play/sheets';
  import { rulebookOf } from '@shared/document/rulebook';
  import { describePowers } from '@shared/rules/treasure/describe';
  import { activeRank, carriedBy } from '@shared/rules/treasure/extras';
  import { threadsOf } from '@shared/rules/treasure/threads';
  import { treasureTerms } from '@shared/rules/treasure/words';
  import { app, go, run } from '@renderer/state';
  import { Button, Section, t, Switch } from '@renderer/ui';
  import { ThingPicker } from '@renderer/widgets/journal';
  import BorneCurses from './BorneCurses.svelte';
  import ThreadControl from './ThreadControl.svelte';
  import { treasureWords as words } from './words';

  /** A character's treasures and threads, for their sheet. */
  let { character }: { character: string } = $props();

  const treasures = $derived(app.campaign.treasures);
  const threads = $derived(threadsOf(treasures, character));
  const listed = $derived([...new Set([...carriedBy(treasures, character), ...threads])]);
  const sheet = $derived(sheetOf(app.campaign, character));
  const atHand = $derived(sheet.attacks.filter(({ weapon }) => !weapon.range).slice(1));
</script>

<Section
  title={treasureTerms.treasures}
  aside={sheet.karma > 0 ? words.threadsHeld(threads.length, sheet.rank) : undefined}
>
  {#snippet actions()}
    <ThingPicker
      size="small"
      label={words.giveOne}
      kinds={['treasure']}
      filter={({ bearer }) => bearer !== character}
      onpick={(id) => id && run('treasure.give', { id, to: character })}
    />
  {/snippet}
  {#each listed as treasure (treasure.id)}
    {const { id, name, bearer, stowed, ranks } = $derived(treasure)}
    <div class="card stack" role="group" aria-label={name}>
      <div class="row">
        <button
          type="button"
          class="link title grow"
          onclick={() => go({ screen: 'treasures', id, view: 'play' })}
        >
          {name}
        </button>
        {#if bearer === character}
          {#if atHand.some((attack) => attack.id === id)}
            <Button
              size="small"
              label={words.wield}
              onclick={() => run('possession.wield', { id: character, item: id })}
            />
          {/if}
          <Switch
            label={words.stowed}
            checked={stowed}
            onchange={(on) => run('treasure.edit', { id, change: { stowed: on } })}
          />
          <ThingPicker
            size="small"
            iconOnly
            icon={HandHelping}
            label={words.handOver}
            kinds={['character']}
            none={words.nobody}
            filter={(other) => other.id !== character && other.role !== 'template'}
            onpick={(to) => run('treasure.give', { id, to })}
          />
        {/if}
      </div>
      {#if bearer === character && activeRank(treasure) > 0}
        <ul class="plain small">
          {#each describePowers( ranks
              .slice(0, activeRank(treasure))
              .flatMap( ({ powers }) => powers.filter(({ type }) => type !== 'feat') ), rulebookOf(app.campaign) ) as { text }, index (index)}
            <li class="toned" data-tone="magic">{t(text)}</li>{/each}
        </ul>
      {/if}
      {#if bearer === character}<BorneCurses {treasure} />{/if}
      {#if ranks.length > 0}<ThreadControl {treasure} {character} />{/if}
    </div>
  {:else}
    <p class="muted">{t(words.carriesNone)}</p>
  {/each}
</Section>

<style>
  .title {
    font-size: var(--title-sm);
  }
</style>
