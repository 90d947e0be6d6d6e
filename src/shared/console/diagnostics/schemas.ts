import { z } from 'zod';
import { id, instant } from '../../fields';

export const PROVIDER_KINDS = ['mail', 'sms', 'storage', 'translator', 'writer'] as const;
export type ProviderKind = (typeof PROVIDER_KINDS)[number];

export const diagnostics = z
  .object({
    database: z.object({
      engine: z.enum(['pglite', 'postgres']),
      version: z.string(),
      latencyMs: z.number(),
      migrations: z.int(),
    }),
    jobs: z.object({
      queues: z.array(
        z.object({ name: z.string(), waiting: z.int(), active: z.int(), failed: z.int() }),
      ),
      failures: z.array(
        z.object({ id, queue: z.string(), failedAt: instant.nullable(), error: z.string() }),
      ),
    }),
    storage: z.object({
      writable: z.boolean(),
      freeBytes: z.number().nullable(),
      error: z.string().nullable(),
    }),
    providers: z.array(
      z.object({
        kind: z.enum(PROVIDER_KINDS),
        configured: z.boolean(),
        description: z.string().nullable(),
      }),
    ),
  })
  .meta({ id: 'Diagnostics' });
export type Diagnostics = z.output<typeof diagnostics>;

export const trialResult = z.object({ ok: z.boolean(), error: z.string().nullable() });
export type TrialResult = z.output<typeof trialResult>;
