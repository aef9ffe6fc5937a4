import { signal } from '@preact/signals-core';
import type { AttributeValues } from '../attributes/definitions.ts';
import type { Choices } from '../storage/format.ts';
import type { SettingsStore } from '../storage/settings-store.ts';
import { Emitter } from '../util/emitter.ts';
import { isEqual } from '../util/equality.ts';

export type SettingValues = Required<Choices>;
export type SettingName = keyof SettingValues;

function toPageSettings(attributes: AttributeValues): SettingValues {
  const winnable = attributes.winnable ? 'winnable' : 'any';
  return {
    fourColor: !!attributes.fourColor,
    leftHanded: !!attributes.leftHanded,
    oneTap: attributes.tap === 'move',
    safeCollect: true,
    sound: !!attributes.sound,
    fairHints: attributes.hints === 'fair',
    showsClock: true,
    table: 'classic',
    cardBack: 'default',
    deals: attributes.easy ? 'easy' : winnable,
  };
}

/** The effective settings: the page's attributes, overridden by the player's choices. */
export class Settings {
  /** Emits when `values` has changed. */
  readonly changed = new Emitter();
  readonly #values = signal(toPageSettings({}));
  readonly #pageValues = signal<SettingValues>();
  /** Undefined on a demo, whose choices are not stored. */
  #store?: SettingsStore;
  #choices: Choices = {};
  /** A script has changed these attributes since the player's choice, so they apply again. */
  readonly #overriddenChoices = new Set<SettingName>();

  get values(): SettingValues {
    return this.#values.value;
  }

  /** A page with `hints="fair"` may be running a contest, so the player cannot switch that off. */
  get isFairnessLocked(): boolean {
    return !!this.#pageValues.value?.fairHints;
  }

  configure(attributes: AttributeValues, store?: SettingsStore): void {
    const [previous, next] = [this.#pageValues.value, toPageSettings(attributes)];
    if (store !== this.#store) this.#choices = store?.readChoices() ?? {};
    this.#store = store;
    for (const name of Object.keys(next) as SettingName[]) {
      if (previous && previous[name] !== next[name]) this.#overriddenChoices.add(name);
    }
    this.#pageValues.value = next;
    this.#updateValues();
  }

  saveChoices(choices: Choices): void {
    for (const name of Object.keys(choices) as SettingName[]) this.#overriddenChoices.delete(name);
    this.#choices = { ...this.#choices, ...choices };
    this.#store?.saveChoices(choices);
    this.#updateValues();
  }

  /** Applies the choices made on another board or in another tab. */
  reloadChoices(): void {
    const choices = this.#store?.readChoices() ?? this.#choices;
    for (const name of this.#overriddenChoices) if (choices[name] !== this.#choices[name]) this.#overriddenChoices.delete(name);
    this.#choices = choices;
    this.#updateValues();
  }

  #updateValues(): void {
    const effectiveChoices = Object.entries(this.#choices).filter(([name]) => !this.#overriddenChoices.has(name as SettingName));
    const values = { ...this.values, ...this.#pageValues.value, ...Object.fromEntries(effectiveChoices) };
    values.fairHints ||= this.isFairnessLocked;
    if (isEqual(values, this.values)) return;
    this.#values.value = values;
    this.changed.emit();
  }
}
