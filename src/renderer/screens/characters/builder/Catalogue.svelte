<script lang="ts">
  import Gift from '@lucide/svelte/icons/gift';
  import { conditionsFor } from '@shared/rules/character/account';
  import { allMet, advanceCost } from '@shared/rules/character/conditions';
  import type { Advance } from '@shared/rules/character/ledger-schema';
  import type { Discipline, Talent } from '@shared/rules/content/entries';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { Button, matcher, SearchField, Switch, t } from '@renderer/ui';
  import ChoiceDialog from '@renderer/widgets/characters/edit/ChoiceDialog.svelte';
  import { byName } from '@renderer/widgets/characters/options';
  import RuleTerm from '@renderer/widgets/rules/RuleTerm.svelte';
  import { builderWords as words } from '../words';
  import Needs from './Needs.svelte';
  import type { Shopping } from './shopping';

  type What = 'talent' | 'edge' | 'discipline';

  let { shop, what }: { shop: Shopping; what: What } = $props();

  let query = $state('');
  let withinReach = $state(true);
  let asking = $state.raw<{ entry: Talent; gift: boolean } | null>(null);

  const { rulebook, account } = $derived(shop);
  const title = $derived(
    { talent: sheetTerms.talents, edge: sheetTerms.edges, discipline: words.disciplines }[what],
  );
  const offers = $derived(
    byName<Talent | Discipline>(rulebook[`${what}s`].values())
      .map((entry) => ({
        entry,
        conditions: conditionsFor(account, { what, id: entry.id }).filter(({ code }) => code !== 'choice'),
      }))
      .filter(({ conditions }) => !conditions.some(({ code, met }) => code === 'new' && !met)),
  );
  const shown = $derived.by(() => {
    const matches = matcher(query);
    // A discipline's own talents are always shown, so that one sees what to aim for.
    const own = account.held.disciplines.flatMap((id) => rulebook.disciplines.get(id)?.talents ?? []);
    return offers
      .filter(({ entry, conditions }) =>
        query.trim()
          ? matches(`${t(entry.name)} ${t(entry.summary)}`)
          : !withinReach || allMet(conditions) || (what === 'talent' && own.includes(entry.id)),
      )
      .sort((first, second) => Number(allMet(second.conditions)) - Number(allMet(first.conditions)));
  });

  function take(entry: Talent | Discipline, gift: boolean): void {
    if ('modifiers' in entry && entry.choice) asking = { entry, gift };
    else void shop.buy({ what, id: entry.id }, { gift });
  }
</script>

<div class="stack">
  <div class="row">
    <div class="grow"><SearchField label={title} placeholder={t(uiWords.search)} bind:value={query} /></div>
    <Switch label={words.withinReach} bind:checked={withinReach} />
  </div>
  <ul class="plain" aria-label={t(title)}>
    {#each shown as { entry, conditions } (entry.id)}
      <li class="row">
        <div class="stack tight grow">
          <div class="row wrap">
            <strong><RuleTerm id="{what}s/{entry.id}" /></strong><Needs {conditions} {rulebook} />
          </div>
          <p class="muted small">{t(entry.summary)}</p>
        </div>
        <Button
          iconOnly
          size="small"
          variant="ghost"
          icon={Gift}
          label={words.give(t(entry.name))}
          onclick={() => take(entry, true)}
        />
        <Button
          size="small"
          variant={allMet(conditions) ? 'secondary' : 'ghost'}
          label={words.cost(advanceCost(account.held, { what, id: entry.id }))}
          aria-label={t(words.buy(t(entry.name)))}
          onclick={() => take(entry, false)}
        />
      </li>
    {:else}
      <li class="muted">{t(words.nothingOpen)}</li>
    {/each}
  </ul>
</div>
{#if asking}
  {const { entry, gift } = $derived(asking)}
  <ChoiceDialog
    {entry}
    {rulebook}
    onpick={(choice) => shop.buy({ what, id: entry.id, ...(choice && { choice }) } as Advance, { gift })}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  li {
    padding: var(--space-2) 0;
    border-bottom: 1px solid var(--line);
  }
</style>
