<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { faceOf } from '@shared/rules/combat/cards';
  import { cardName } from '@shared/rules/combat/words/cards';
  import { sheetTerms } from '@shared/rules/content/words';
  import { cardsOwed, facesComplication, handOf, rangeOfCard } from '@shared/rules/situations/chase';
  import { inCardOrder, movesOf, type ChaseMove } from '@shared/rules/situations/chase-moves';
  import { harmsOf, isAtTheHelm, nameOfRunner, type Runner } from '@shared/rules/situations/runners';
  import type { Chase } from '@shared/rules/situations/schema';
  import { partNames, rollNames, stepWords } from '@shared/rules/situations/words';
  import { joined } from '@shared/text/text';
  import { run } from '@renderer/state';
  import { Button, Chip, NumberField, Pips, PlayingCard, Popover, Select, t } from '@renderer/ui';
  import { SIDE_TONES } from '@renderer/widgets/encounters/sides';
  import { trackerWords } from '@renderer/widgets/encounters/words';
  import CardField from './CardField.svelte';
  import type { PanelProps } from './editing';
  import Company from './Company.svelte';
  import FighterState from './FighterState.svelte';
  import { chaseWords as words, chaseRangeNames, situationWords } from './words';

  /** `usual` is the move that A makes. */
  let {
    part,
    runner,
    usual,
    open,
  }: { part: PanelProps<Chase>; runner: Runner; usual?: ChaseMove; open: boolean } = $props();

  const { rules, progress, encounter } = $derived(part);
  const { side, card, vessel, members, out } = $derived(runner);
  const range = $derived(rangeOfCard(card));
  const moves = $derived(open ? movesOf(rules, progress, runner) : []);
  const targets = $derived(
    inCardOrder([...new Map(moves.map(({ target }) => [target.id, target])).values()]),
  );
  let chosen = $state<string>();
  const target = $derived(targets.find(({ id }) => id === chosen) ?? targets[0]);
  const spare = $derived(
    handOf(rules, progress, runner).filter((one) => !rules.fight!.groups.some((group) => group.card === one)),
  );
  const alone = $derived(!vessel && members.length === 1);
  let total = $state(0);

  const hold = (held: number): unknown =>
    run('fight.card', { encounter, group: runner.group.id, card: held });
</script>

<li class={['row top', { out }]} data-tone={SIDE_TONES[side]} aria-label={t(nameOfRunner(rules, runner))}>
  <PlayingCard card={faceOf(card)} height={44} />
  <div class="grow stack tight">
    <div class="row tight wrap">
      {#if alone}<strong><FighterState fighter={runner.pilot} /></strong>{:else}<strong>
          {t(nameOfRunner(rules, runner))}
        </strong>{/if}
      <span class="muted small">
        {t(
          joined(
            [side === progress.plan.quarry ? words.flees : words.pursues, words.speed(runner.speed)],
            ' · ',
          ),
        )}
      </span>
      <span class="push"></span>
      {#if out}
        <Chip tone="danger" label={words.out} />
      {:else if facesComplication(rules, progress, runner)}
        <Chip tone="warning" label={rollNames.complication} />
      {:else if cardsOwed(rules, progress, runner) > 0}
        <Chip tone="info" label={words.awaitsCard} />
      {:else if rules.fight!.round > 0}
        <Chip
          tone={range === 'short' ? 'success' : 'neutral'}
          label={range ? chaseRangeNames[range] : words.noAttack}
        />
      {/if}
      {#if !out && card !== null}
        {#each spare as other (other)}
          <button
            type="button"
            class="link"
            aria-label={t(words.keep(cardName(other)))}
            title={t(words.keep(cardName(other)))}
            onclick={() => hold(other)}
          >
            <PlayingCard card={faceOf(other)} height={26} />
          </button>
        {/each}
        <Popover iconOnly size="small" icon={Pencil} label={situationWords.otherCard} width={260}>
          {#snippet children(close)}
            <CardField autofocus label={stepWords.cardDrawn} oncard={(held) => (close(), hold(held))} />
          {/snippet}
        </Popover>
      {/if}
    </div>
    {#if vessel}
      <div class="row tight small">
        <Pips
          size="small"
          kind="wound"
          label={partNames.hull}
          value={vessel.wounds}
          max={3}
          onchange={vessel.wrecked
            ? undefined
            : (wounds) => run('situation.hull', { encounter, side, wounds })}
        />
        <span class="grow muted">
          {t(
            joined(
              [
                joined([sheetTerms.toughness, `${vessel.ship.toughness} (${vessel.ship.armor})`], ' '),
                words.crew(vessel.crew, vessel.ship.crew),
                ...(isAtTheHelm(runner) ? [words.steers(runner.pilot.name)] : []),
              ],
              ' · ',
            ),
          )}
        </span>
        <Popover
          iconOnly
          size="small"
          icon={Flame}
          label={words.damage}
          width={240}
          disabled={vessel.wrecked}
        >
          {#snippet children(close)}
            <div class="row bottom">
              <NumberField label={words.total} min={0} max={999} bind:value={total} />
              <Button
                label={words.apply}
                onclick={() => (close(), run('situation.hull', { encounter, side, total }))}
              />
            </div>
          {/snippet}
        </Popover>
      </div>
    {/if}
    {#if !alone}
      <div class="row wrap members">
        <Company fighters={members} />
        {#each vessel ? harmsOf(progress, side) : [] as label (label.en)}<Chip
            tone="warning"
            {label}
          />{/each}
      </div>
    {/if}
    {#if target}
      <div class="row tight wrap">
        {#each moves.filter((move) => move.target.id === target.id) as { id, label } (id)}
          <Button
            size="small"
            {label}
            key={usual?.runner.id === runner.id && usual.label.en === label.en ? 'a' : undefined}
            onclick={() => run('situation.move', { encounter, move: id })}
          />
        {/each}
        {#if targets.length > 1}
          <Select
            size="small"
            hideLabel
            label={trackerWords.target}
            value={target.id}
            options={targets.map((one) => ({
              value: one.id,
              label: joined(['→', nameOfRunner(rules, one)], ' '),
            }))}
            onchange={(id) => (chosen = id)}
          />
        {:else if !vessel}
          <span class="muted small">→ {t(nameOfRunner(rules, target))}</span>
        {/if}
      </div>
    {/if}
  </div>
</li>

<style>
  li {
    padding: var(--space-2);
    border-left: 3px solid var(--tone);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .out {
    opacity: 0.65;
  }

  .members {
    row-gap: 2px;
  }
</style>
