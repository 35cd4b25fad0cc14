<script lang="ts">
  import type { Settings } from '@shared/rules/content/settings';
  import { app, run } from '@renderer/state';
  import { optionsOf, Section, Select, Switch, t } from '@renderer/ui';
  import { settingWords as words } from './words';

  type Flag = keyof typeof words.switches;

  const settings = $derived(app.campaign.settings);
  const change = (fields: Partial<Settings>): unknown => run('campaign.settings', fields);
</script>

{#snippet flag(name: Flag)}
  <Switch
    label={words.switches[name][0]}
    hint={words.switches[name][1]}
    checked={settings[name]}
    onchange={(on) => change({ [name]: on })}
  />
{/snippet}

<Section card title={words.title}>
  <p class="muted">{t(words.hint)}</p>
  <div class="grid fit" style:--column="22em">
    <Select
      label={words.summoningPenalty}
      value={settings.summoningPenalty}
      options={optionsOf(words.penalties)}
      onchange={(summoningPenalty) => change({ summoningPenalty })}
    />
    <Select
      label={words.shakenRecovery}
      value={settings.shakenRecovery}
      options={optionsOf(words.recoveries)}
      onchange={(shakenRecovery) => change({ shakenRecovery })}
    />
  </div>
  <div class="grid fit" style:--column="22em">
    {#each Object.keys(words.switches) as name (name)}{@render flag(name as Flag)}{/each}
  </div>
</Section>
