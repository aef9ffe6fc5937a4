export type Values = Readonly<Record<string, unknown>>;

/** Puts values in place of a string's `{name}` marks. */
export const interpolate = (template: string, values: Values, show: (value: unknown) => string = String): string =>
  template.replace(/\{(\w+)\}/g, (mark, name: string) => (name in values ? show(values[name]) : mark));
