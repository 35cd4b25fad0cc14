<script lang="ts">
  import type { Weapon } from '@shared/rules/content/entries';
  import type { CustomPower } from '@shared/rules/content/treasure';
  import { powerNames, itemPowerWords } from '@shared/rules/treasure/words';
  import { uiWords } from '@shared/text/common';
  import { Button, Dialog, NumberField, Switch, t, TextArea } from '@renderer/ui';
  import ModifierEditor from '@renderer/widgets/rules/ModifierEditor.svelte';
  import WeaponEditor from '@renderer/widgets/rules/WeaponEditor.svelte';
  import { customWords as words } from './words';

  let {
    power,
    onchange,
    onclose,
  }: { power: CustomPower; onchange: (power: CustomPower) => unknown; onclose: () => unknown } = $props();

  const THROWN: Weapon = { range: [3, 6, 12], addsStrength: false, dice: [6, 6], bonus: 0, ap: 0 };

  // Each edit builds on the one before, whether or not that has come back from the campaign yet.
  let latest = $derived(power);

  function change(part: Partial<CustomPower>): unknown {
    latest = { ...latest, ...part };
    return onchange(latest);
  }
</script>

<Dialog title={powerNames.custom} width={720} {onclose}>
  <div class="stack loose">
    <div class="row top loose">
      <TextArea
        class="grow"
        autofocus
        rows={2}
        label={words.text}
        value={power.text}
        oncommit={(text) => change({ text })}
      />
      <NumberField
        label={words.cost}
        min={0}
        max={20}
        value={power.cost}
        onchange={(cost) => change({ cost })}
      />
    </div>
    <div class="stack" role="group" aria-label={t(words.effects)}>
      <h3 class="eyebrow">{t(words.effects)}</h3>
      <ModifierEditor modifiers={power.modifiers} onchange={(modifiers) => change({ modifiers })} />
    </div>
    <Switch
      label={words.attack}
      checked={power.attack !== null}
      onchange={(on) => change({ attack: on ? THROWN : null })}
    />
    {#if power.attack}<WeaponEditor weapon={power.attack} onchange={(attack) => change({ attack })} />{/if}
    <Switch
      label={words.onHit}
      hint={words.onHitHint}
      checked={power.onHit !== null}
      onchange={(on) => change({ onHit: on ? { modifiers: [], shakenOnRaise: false } : null })}
    />
    {#if power.onHit}
      {const onHit = $derived(power.onHit)}
      <div class="stack" role="group" aria-label={t(words.onHitEffects)}>
        <ModifierEditor
          modifiers={onHit.modifiers}
          onchange={(modifiers) => change({ onHit: { ...onHit, modifiers } })}
        />
        <Switch
          label={itemPowerWords.shakenOnRaise}
          checked={onHit.shakenOnRaise}
          onchange={(shakenOnRaise) => change({ onHit: { ...onHit, shakenOnRaise } })}
        />
      </div>
    {/if}
  </div>
  {#snippet footer()}<Button variant="primary" label={uiWords.close} onclick={onclose} />{/snippet}
</Dialog>
