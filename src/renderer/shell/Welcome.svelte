<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import X from '@lucide/svelte/icons/x';
  import type { Game } from '@shared/document/schema';
  import { wordDate } from '@shared/text/dates';
  import { ask } from '@renderer/state/requests.svelte';
  import { SCREEN_ICONS } from '@renderer/state/screen-icons';
  import { app } from '@renderer/state/state.svelte';
  import { Button, ListRow, Section, t, TextField } from '@renderer/ui';
  import DisplayChoices from '@renderer/widgets/settings/DisplayChoices.svelte';
  import Emblem from './Emblem.svelte';
  import { gameNames, welcomeWords as words } from './words';

  const GAME_ICONS = { savage_of_legend: SCREEN_ICONS.encounters, roll_for_shoes: SCREEN_ICONS.shoes };
  let name = $state('');
  let game = $state<Game>('savage_of_legend');

  function create(event: Event): void {
    event.preventDefault();
    void ask('campaign.create', { name: name.trim() || t(words.defaultName), game });
  }
</script>

<main>
  <div class="cover stack loose">
    <Emblem size={210} />
    <h1>Architrame</h1>
    <p class="title muted">{t(words.tagline)}</p>
    <div class="choices row wrap"><DisplayChoices brief /></div>
  </div>

  <div class="doors scroll">
    {#if app.setting.recent.length > 0}
      <Section title={words.recent}>
        <ul class="recent plain scroll">
          {#each app.setting.recent as recent (recent.file)}
            <li class="row tight">
              <button
                type="button"
                class="item grow"
                title={recent.file}
                onclick={() => ask('campaign.open', { file: recent.file })}
              >
                <ListRow
                  icon={GAME_ICONS[recent.game]}
                  title={recent.name}
                  subtitle="{t(gameNames[recent.game])} · {t(wordDate(recent.openedAt))}"
                />
              </button>
              <Button
                iconOnly
                icon={X}
                label={words.forget(recent.name)}
                onclick={() => ask('campaign.forget', { file: recent.file })}
              />
            </li>
          {/each}
        </ul>
      </Section>
    {/if}

    <Section title={words.newCampaign}>
      <form class="stack loose" onsubmit={create}>
        <TextField
          label={words.name}
          placeholder={words.defaultName}
          hint={words.keptIn(app.setting.folder)}
          autofocus
          bind:value={name}
        />
        <fieldset class="grid two" aria-label={t(words.game)}>
          {#each Object.keys(GAME_ICONS) as Game[] as one (one)}
            <label class="game card stack tight">
              <span class="row spread">
                <span class="title">{t(gameNames[one])}</span>
                <input type="radio" name="game" value={one} bind:group={game} />
              </span>
              <span class="muted small">{t(words.pitches[one])}</span>
            </label>
          {/each}
        </fieldset>
        <div class="row wrap">
          <Button type="submit" variant="primary" size="large" label={words.create} />
          <Button
            size="large"
            icon={Sparkles}
            label={words.demo}
            onclick={() => ask('demo.open', { game })}
          />
        </div>
      </form>
    </Section>

    <div class="row wrap">
      <Button variant="ghost" icon={FolderOpen} label={words.open} onclick={() => ask('campaign.open', {})} />
      <Button
        variant="ghost"
        icon={SCREEN_ICONS.exchange}
        label={words.import}
        onclick={() => ask('exchange.importCampaign', {})}
      />
    </div>
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    min-height: 0;
  }

  .cover {
    align-items: center;
    justify-content: center;
    padding: var(--space-6);
    overflow: hidden;
    border-right: 1px solid var(--line);
    background:
      radial-gradient(circle at 50% 36%, var(--accent-soft), transparent 45%),
      radial-gradient(circle at 50% 36%, transparent, var(--rail) 75%),
      repeating-linear-gradient(45deg, var(--line) 0 1px, transparent 1px 26px),
      repeating-linear-gradient(-45deg, var(--line) 0 1px, var(--rail) 1px 26px);
    text-align: center;

    h1 {
      font-size: clamp(28px, 4.4vw, 56px);
      font-weight: 500;
    }

    p {
      max-width: 30ch;
      font-size: var(--title-md);
      font-style: italic;
      font-weight: 400;
    }
  }

  .choices {
    justify-content: center;
    margin-top: var(--space-5);
  }

  .doors {
    display: grid;
    grid-template-columns: minmax(0, 560px);
    place-content: safe center;
    gap: var(--space-5);
    padding: var(--space-6);
  }

  .recent {
    max-height: 190px;
  }

  .game {
    cursor: pointer;

    .title {
      font-size: var(--title-sm);
    }

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
  }
</style>
