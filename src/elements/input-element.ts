import { toAttributeName, ATTRIBUTES, type PropertyName } from '../attributes/definitions.ts';
import type { Attribute } from '../attributes/kinds.ts';
import { catchInputError } from '../engine/error.ts';
import type { Strings } from '../text/locales/en.ts';
import { ModelElement } from '../ui/common/model-element.ts';

/** Converts the text of a boolean attribute. Invalid text is kept, for the error message to quote. */
function toPropertyValue(name: string, text: string | null): unknown {
  const row: Attribute<unknown, unknown> | undefined = ATTRIBUTES[name as PropertyName];
  const value = row?.kind === 'switch' && text !== null ? catchInputError(() => row.parse(text, toAttributeName(name))) : text;
  return typeof value === 'boolean' ? value : text;
}

/** An element whose attributes set properties of the same names. A property holds what was set, unparsed. */
export abstract class InputElement<Model> extends ModelElement<Model> {
  /** Each attribute's property. */
  private static inputNames: ReadonlyMap<string, string> = new Map();

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...(super.observedAttributes ?? []), ...this.inputNames.keys()];
  }

  /**
   * Defines a property for each of `names`, and `strings`. The superclass's inputs are inherited.
   * @internal
   */
  protected static defineInputs(names: readonly string[]): void {
    // React and Vue write `fourColor` as `fourcolor` until the script loads, and a writer may spell it the British way.
    const listSpellings = (name: string) =>
      [toAttributeName(name), name.toLowerCase()].flatMap((spelling) => [spelling, spelling.replace('color', 'colour')]);
    const entries = names.flatMap((name) => listSpellings(name).map((spelling) => [spelling, name] as const));
    this.inputNames = new Map([...this.inputNames, ...entries]);
    for (const name of [...names, 'strings']) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: InputElement<unknown>) {
          return this.#inputs[name];
        },
        set(this: InputElement<unknown>, value: unknown) {
          this.#setInput(name, value);
          this.handlePropertySet?.(name);
        },
      });
    }
  }

  /** Strings to override on this element alone. */
  declare strings?: Partial<Strings>;

  readonly #inputs: Record<string, unknown> = {};

  /** @internal */
  override attributeChangedCallback(attribute: string, _: string | null, text: string | null): void {
    const name = this.#inputNames.get(attribute.toLowerCase());
    // A property that was set before the script loaded takes precedence over its attribute.
    if (name && !Object.hasOwn(this, name)) this.#setInput(name, toPropertyValue(name, text));
  }

  /**
   * Vue unsets a property by setting it to 0 or false, and then removing an attribute that was never there.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    this.attributeChangedCallback(attribute, null, null);
  }

  /**
   * A property that was set before the script loaded hides its accessor, until it is set again through that.
   * @internal
   */
  protected adoptEarlyProperties(): void {
    for (const name of [...this.#inputNames.values(), 'strings']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Object.assign(this, { [name]: value });
    }
  }

  /** @internal */
  protected abstract handleInputChange(): void;

  /**
   * Called when a script sets a property, even to the value that it has.
   * @internal
   */
  protected handlePropertySet?(name: string): void;

  #setInput(name: string, value: unknown): void {
    if (Object.is(value, this.#inputs[name])) return;
    this.#inputs[name] = value;
    this.handleInputChange();
  }

  get #inputNames(): ReadonlyMap<string, string> {
    return (this.constructor as typeof InputElement).inputNames;
  }
}
