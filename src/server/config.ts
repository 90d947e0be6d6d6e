import path from 'node:path';
import { z } from 'zod';
import { StartupError } from './platform/startup-error';

function address(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, error: `must be an address such as ${example}` });
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const webAddress = address(/^https?$/, 'https://portal.example.com').transform((url) =>
  url.replace(/\/+$/, ''),
);

const NOT_A_PORT = 'must be a number from 0 to 65535';

const environment = z
  .object({
    PORT: z.coerce
      .number(NOT_A_PORT)
      .int(NOT_A_PORT)
      .min(0, NOT_A_PORT)
      .max(65535, NOT_A_PORT)
      .default(3000),
    HOST: z.string().default('127.0.0.1'),
    DATA_DIR: z.string().default('data'),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:secret@host/kervan')
      .optional(),
    PUBLIC_URL: webAddress.optional(),
    API_BASE_URL: webAddress.optional(),
    TIME_ZONE: z
      .string()
      .refine(isTimeZone, 'must be an IANA time zone such as Europe/Istanbul')
      .default('Europe/Istanbul'),
    SMTP_URL: address(/^smtps?$/, 'smtps://user:secret@mail.example.com').optional(),
    MAIL_FROM: z.string().includes('@', 'must be an e-mail address').optional(),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], {
        error: 'must be debug, info, warn, error or silent',
      })
      .default('warn'),
  })
  .refine((settings) => !settings.SMTP_URL || settings.MAIL_FROM, {
    path: ['MAIL_FROM'],
    error: 'is required when SMTP_URL is set',
  });

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  /** Unset, it is the address that the server listens on. */
  publicUrl?: string;
  apiBaseUrl?: string;
  timeZone: string;
  smtp?: { url: string; from: string };
  logLevel: string;
}

/** Reads the settings. An empty variable counts as unset. Errors never repeat a value. */
export function readConfig(variables: NodeJS.ProcessEnv = process.env): Config {
  const result = environment.safeParse(
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim())),
  );
  if (!result.success) {
    const faults = result.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`);
    throw new StartupError([...new Set(faults)].join('\n'));
  }

  const { SMTP_URL, MAIL_FROM, ...settings } = result.data;
  return {
    port: settings.PORT,
    host: settings.HOST,
    dataDir: path.resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    publicUrl: settings.PUBLIC_URL,
    apiBaseUrl: settings.API_BASE_URL,
    timeZone: settings.TIME_ZONE,
    smtp: SMTP_URL && MAIL_FROM ? { url: SMTP_URL, from: MAIL_FROM } : undefined,
    logLevel: settings.LOG_LEVEL,
  };
}
