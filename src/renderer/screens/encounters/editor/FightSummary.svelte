<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Encounter, Summary } from '@shared/rules/combat/schema';
  import { statusNames } from '@shared/rules/combat/words/combat';
  import { sheetTerms } from '@shared/rules/content/words';
  import { uiWords } from '@shared/text/common';
  import { joined } from '@shared/text/text';
  import { app, Lazy, openRef } from '@renderer/state';
  import { Button, Callout, Popover, Section, t } from '@renderer/ui';
  import LootButton from '@renderer/widgets/encounters/loot/LootButton.svelte';
  import { summaryWords as words } from '../words';

  let { encounter, summary }: { encounter: Encounter; summary: Summary } = $props();

  const session = $derived(app.campaign.currentSession);
  const extras = $derived(summary.fighters.filter(({ wildCard }) => !wildCard));
  const bleeding = $derived(
    summary.fighters.filter(({ id }) => app.campaign.characters[id]?.condition.status === 'bleeding'),
  );
  const outcome = $derived(summary.winner ? words.winners[summary.winner] : words.undecided);

  /** "Wolf 1, Wolf 2" is "Wolf × 2". */
  function tally(names: string[]): string {
    const kinds = names.map((name) => name.replace(/ \d+$/, ''));
    const counted = [...new Set(kinds)].map((kind) => {
      const { length } = kinds.filter((other) => other === kind);
      return length > 1 ? `${kind} × ${length}` : kind;
    });
    return counted.join(', ');
  }
</script>

<Section card title={words.title} aside={joined([outcome, words.rounds(summary.rounds)], ' · ')}>
  <table>
    <thead>
      <tr>
        {#each [uiWords.name, words.state, sheetTerms.wounds, words.dealt, words.felled, words.spent] as heading (heading)}<th
            scope="col"
          >
            {t(heading)}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each summary.fighters.filter(({ wildCard }) => wildCard) as { id, name, status, wounds, dealt, felled, spent } (id)}
        <tr>
          <th scope="row">{name}</th>
          <td class="toned" data-tone={status === 'fit' ? 'neutral' : 'danger'}>{t(statusNames[status])}</td>
          {#each [wounds, dealt, felled, spent] as figure, index (index)}<td class={{ muted: !figure }}>
              {figure || '–'}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#each Object.entries(statusNames) as [status, label] (status)}
    {const names = $derived(extras.filter((one) => one.status === status).map(({ name }) => name))}
    {#if names.length > 0}<p class="small">
        <b>{t(label)}</b> <span class="muted">{tally(names)}</span>
      </p>{/if}
  {/each}
  {#each bleeding as { id, name } (id)}
    <Callout tone="danger" title={words.bleeding(name)}>{t(words.bleedingHint)}</Callout>
  {/each}
  <div class="row wrap">
    <LootButton {encounter} {summary} />
    <Popover icon={Hourglass} label={words.clock} width={380}>
      <Lazy load={() => import('@renderer/widgets/clock/ClockPanel.svelte')} props={{}} />
    </Popover>
    {#if session}<Button
        variant="ghost"
        label={words.session}
        onclick={() => openRef({ kind: 'session', id: session })}
      />{/if}
  </div>
</Section>
