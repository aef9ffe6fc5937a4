import * as v from 'valibot';

export interface ParsedRecord<Value> {
  /** Undefined if nothing is readable. */
  readonly value?: Value;
  /** Every field is readable, so overwriting the record loses nothing. */
  readonly isIntact: boolean;
}

export const UNREADABLE: ParsedRecord<never> = { isIntact: false };

/**
 * Parses a record field by field. An invalid field takes its value from `defaults`, or else makes the record unreadable.
 * A record with an invalid or unknown field is not intact.
 */
export function parseRecord<Schema extends v.ObjectSchema<v.ObjectEntries, undefined>>(
  schema: Schema,
  stored: unknown,
  defaults: Partial<v.InferOutput<Schema>> = {},
): ParsedRecord<v.InferOutput<Schema>> {
  const fields: Record<string, unknown> = { ...Object(stored) };
  const parsed = v.safeParse(schema, fields);
  if (parsed.success) return { value: parsed.output, isIntact: Object.keys(fields).every((name) => name in schema.entries) };
  for (const [name, fieldSchema] of Object.entries(schema.entries)) {
    if (!v.is(fieldSchema, fields[name])) delete fields[name];
  }
  const repaired = v.safeParse(schema, { ...defaults, ...fields });
  return repaired.success ? { value: repaired.output, isIntact: false } : UNREADABLE;
}
