<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import { isDead } from '@shared/features/characters/death';
  import { announcedRoll } from '@shared/features/sessions/party-rolls';
  import type { RollEvent } from '@shared/rules/combat/events';
  import type { Trait } from '@shared/rules/content/traits';
  import { sheetTerms, traitNames } from '@shared/rules/content/words';
  import { app, go, run, SCREEN_ICONS } from '@renderer/state';
  import { Button, NumberField, Section, Select, t, ToggleChip } from '@renderer/ui';
  import { callWords } from '@renderer/widgets/calls/words';
  import { traitOptions } from '@renderer/widgets/sheets/trait-options';
  import HeroRow from './HeroRow.svelte';
  import { overviewWords as words } from './words';

  const characters = $derived(app.campaign.characters);
  const heroes = $derived(
    Object.values(characters)
      .filter(({ role }) => role === 'hero')
      .sort((one, other) => Number(isDead(one)) - Number(isDead(other))),
  );
  const able = $derived(heroes.filter(({ condition }) => condition.status === 'fit').map(({ id }) => id));

  let trait = $state<Trait>('notice');
  let modifier = $state(0);
  let secret = $state(false);
  let shown = $state.raw<{
    trait: Trait;
    modifier: number;
    secret: boolean;
    rolls: Record<string, RollEvent>;
  } | null>(null);
  let tries = $state.raw<[number, number][]>([]);

  async function rollAll(): Promise<void> {
    const asked = { trait, modifier, secret };
    const { serial } = app.campaign.table;
    const rolls = await run('party.roll', { heroes: able, ...asked });
    tries = [[serial, app.campaign.table.serial]];
    if (rolls) shown = { ...asked, rolls };
  }

  async function reroll(id: string): Promise<void> {
    const { rolls, ...asked } = shown!;
    const { serial } = app.campaign.table;
    const better = await run('party.roll', { heroes: [id], ...asked, paid: true, earlier: rolls[id]?.rolls });
    tries = [...tries, [serial, app.campaign.table.serial]];
    shown &&= { ...shown, rolls: { ...shown.rolls, ...better } };
  }
</script>

<Section title={words.party}>
  {#snippet actions()}
    {#if able.length > 0}
      <div class="row tight" role="group" aria-label={t(words.partyRoll)}>
        <Select hideLabel size="small" label={words.trait} options={traitOptions()} bind:value={trait} />
        <NumberField
          hideLabel
          signed
          size="small"
          label={words.modifier}
          min={-20}
          max={20}
          bind:value={modifier}
        />
        <ToggleChip icon={EyeOff} label={callWords.secret} tip={callWords.secretTip} bind:pressed={secret} />
        <Button size="small" icon={Dices} key="r" label={words.roll} onclick={rollAll} />
      </div>
    {/if}
  {/snippet}
  {#if heroes.length > 0}
    <div class="card scroll">
      <table>
        <thead>
          <tr>
            <th>{t(words.hero)}</th>
            <th class="figure">{t(sheetTerms.parry)}</th>
            <th class="figure">{t(sheetTerms.toughness)}</th>
            <th>{t(sheetTerms.wounds)}</th>
            <th>{t(sheetTerms.karma)}</th>
            <th class="last">
              {#if shown}
                <span class="row spread">
                  {t(traitNames[shown.trait])}
                  <Button
                    iconOnly
                    size="small"
                    icon={X}
                    label={words.clearRoll}
                    onclick={() => (shown = null)}
                  />
                </span>
              {:else}
                {t(words.languages)}
              {/if}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each heroes as hero (hero.id)}
            <HeroRow
              {hero}
              rolled={shown &&
                (shown.rolls[hero.id] ?? announcedRoll(app.campaign, hero.id, shown.trait, tries) ?? false)}
              onreroll={() => reroll(hero.id)}
            />
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <div class="card row spread">
      <p class="muted">{t(words.noHeroes)}</p>
      <Button
        variant="primary"
        icon={SCREEN_ICONS.characters}
        label={words.addHeroes}
        onclick={() => go({ screen: 'characters' })}
      />
    </div>
  {/if}
</Section>

<style>
  .scroll {
    padding: 0 var(--space-1);
  }

  th {
    height: 30px;
    padding-block: 0;
  }

  .figure {
    text-align: center;
  }

  /* A long name wraps before the pips do. */
  th:first-child {
    width: 30%;
  }

  .last {
    width: 28%;
  }
</style>
