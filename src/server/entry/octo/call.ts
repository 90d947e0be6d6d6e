import { z } from 'zod';
import type { Locale } from '../../../shared/language';
import type { Message } from '../../../shared/message';
import { validate } from '../../../shared/validation';
import type { Reseller } from '../../domains/channels/reselling/calls';
import { invalid } from '../../platform/refusal';

export const CAPABILITIES = [
  'octo/pricing',
  'octo/content',
  'octo/pickups',
  'octo/notifications',
] as const;
export type Capability = (typeof CAPABILITIES)[number];

/** One request of a reseller. */
export interface Call extends Reseller {
  capabilities: Capability[];
  locale: Locale;
  /** The `:id` in the call's path, or an empty text. */
  parameter: string;
  /** The body, or for a GET the query. */
  input: unknown;
}

/** The standard answers every error with HTTP 400. */
export class OctoError extends Error {
  constructor(
    readonly code: string,
    readonly reason: Message | string,
    readonly echoed: Record<string, unknown> = {},
    readonly status = 400,
  ) {
    super(typeof reason === 'string' ? reason : reason.text('en'));
  }
}

const INVALID = {
  productId: 'INVALID_PRODUCT_ID',
  optionId: 'INVALID_OPTION_ID',
  unitId: 'INVALID_UNIT_ID',
  availabilityId: 'INVALID_AVAILABILITY_ID',
  uuid: 'INVALID_BOOKING_UUID',
};

export function invalidId(
  name: keyof typeof INVALID,
  value: string | null | undefined,
  message = `The ${name} is missing or unknown.`,
): OctoError {
  return new OctoError(INVALID[name], message, { [name]: value ?? '' });
}

export function unprocessable(message: Message | string): OctoError {
  return new OctoError('UNPROCESSABLE_ENTITY', message);
}

export function badRequest(message: Message | string): OctoError {
  return new OctoError('BAD_REQUEST', message);
}

/** Fields that Kervan does not know are ignored, as resellers send those of other capabilities. */
export function inputOf<Schema extends z.ZodType>(
  { input }: Call,
  schema: Schema,
): z.output<Schema> {
  const result = validate(schema, input ?? {});
  if (!result.ok) throw badRequest(invalid(result.findings).reason);
  return result.value;
}

/** A wrong id has an error code of its own, so any text passes here. */
export const anyId = z.union([z.string(), z.number().transform(String)]).nullish();
