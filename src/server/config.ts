import path from 'node:path';
import { z } from 'zod';
import type { RuntimeSettings } from '../shared/runtime';
import { StartupError } from './platform/startup-error';
import type { ResellerSettings } from './providers/providers';
import type { SmsSettings } from './providers/sms/connect';
import type { S3Settings } from './providers/storage/s3';
import type { TranslationSettings } from './providers/translator/connect';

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

const NOT_A_WAIT = 'must be a number of seconds from 1 to 45';

const apiKey = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, 'must be a key, with no spaces or accents');

/** A range of /0 would trust every client as a proxy, so any client could claim another address. */
const proxy = z
  .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])
  .refine((range) => !range.endsWith('/0'));

const SET_TOGETHER = [
  ['S3_URL', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
  ['NETGSM_USER', 'NETGSM_PASSWORD', 'NETGSM_HEADER'],
  ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN', 'TWILIO_FROM'],
] as const;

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
    SECRET_KEY: z
      .string()
      .trim()
      .min(16, 'must be at least 16 characters, such as the output of: openssl rand -hex 32')
      .optional(),
    TRUST_PROXY: z
      .string()
      .transform((list) => list.split(',').map((each) => each.trim()))
      .refine(
        (list) => list.every((each) => proxy.safeParse(each).success),
        'must be IP addresses or ranges, such as 127.0.0.1, 10.0.0.0/8',
      )
      .optional(),
    PUBLIC_URL: webAddress.optional(),
    API_BASE_URL: webAddress.optional(),
    TIME_ZONE: z
      .string()
      .refine(isTimeZone, 'must be an IANA time zone such as Europe/Istanbul')
      .default('Europe/Istanbul'),
    SMTP_URL: address(/^smtps?$/, 'smtps://user:secret@mail.example.com').optional(),
    MAIL_FROM: z.string().includes('@', 'must be an e-mail address').optional(),
    NETGSM_USER: apiKey.optional(),
    NETGSM_PASSWORD: z.string().optional(),
    NETGSM_HEADER: z.string().trim().optional(),
    NETGSM_URL: webAddress.optional(),
    TWILIO_ACCOUNT_SID: z
      .string()
      .trim()
      .regex(/^AC\w+$/, 'must begin with AC')
      .optional(),
    TWILIO_AUTH_TOKEN: apiKey.optional(),
    TWILIO_FROM: z.string().trim().optional(),
    TWILIO_URL: webAddress.default('https://api.twilio.com'),
    S3_URL: address(/^https?$/, 'https://bucket.s3.eu-central-1.amazonaws.com')
      .transform((url) => url.replace(/\/+$/, ''))
      .optional(),
    S3_REGION: z.string().trim().default('us-east-1'),
    S3_ACCESS_KEY_ID: apiKey.optional(),
    S3_SECRET_ACCESS_KEY: apiKey.optional(),
    MAP_TILE_URL: z
      .string()
      .regex(
        /^off$|^https?:\/\/(\{s\}\.)?[\w.-]+(:\d+)?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{-?y\})\S+$/,
        'must be off, or an address such as https://tiles.example.com/{z}/{x}/{y}.png',
      )
      .default('https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
    MAP_TILE_ATTRIBUTION: z.string().trim().default('© OpenStreetMap contributors'),
    DEEPL_API_KEY: apiKey.optional(),
    DEEPL_URL: webAddress.optional(),
    AI_BASE_URL: webAddress.optional(),
    AI_MODEL: z.string().trim().optional(),
    AI_API_KEY: apiKey.optional(),
    // The browser gives up on a call after 50 seconds.
    TRANSLATION_TIMEOUT: z.coerce
      .number(NOT_A_WAIT)
      .min(1, NOT_A_WAIT)
      .max(45, NOT_A_WAIT)
      .default(45),
    EXCHANGE_RATES_URL: webAddress.default('https://www.tcmb.gov.tr/kurlar/today.xml'),
    UETDS_URL: webAddress.default('https://servis.turkiye.gov.tr/services/g2g/kdgm/uetdsarizi'),
    UETDS_TEST_URL: webAddress.default(
      'https://servis.turkiye.gov.tr/services/g2g/kdgm/test/uetdsarizi',
    ),
    GETYOURGUIDE_URL: webAddress.optional(),
    VIATOR_URL: webAddress.optional(),
    VIATOR_API_KEY: apiKey.min(16, 'must be at least 16 characters').optional(),
    ALLOW_PRIVATE_ADDRESSES: z.stringbool({ error: 'must be true or false' }).default(false),
    METRICS_TOKEN: apiKey
      .min(16, 'must be at least 16 characters, such as the output of: openssl rand -hex 32')
      .optional(),
    LOG_LEVEL: z
      .enum(['debug', 'info', 'warn', 'error', 'silent'], {
        error: 'must be debug, info, warn, error or silent',
      })
      .default('warn'),
  })
  .refine((settings) => !settings.SMTP_URL || settings.MAIL_FROM, {
    path: ['MAIL_FROM'],
    error: 'is required when SMTP_URL is set',
  })
  .superRefine((settings, context) => {
    for (const [first, ...others] of SET_TOGETHER) {
      if (others.every((name) => !settings[name] === !settings[first])) continue;
      context.addIssue({
        code: 'custom',
        path: [first],
        message: `must be set together with ${others.join(' and ')}`,
      });
    }
  })
  .refine((settings) => !settings.DEEPL_URL || settings.DEEPL_API_KEY, {
    path: ['DEEPL_API_KEY'],
    error: 'is required when DEEPL_URL is set',
  })
  .refine((settings) => !settings.AI_BASE_URL || settings.AI_MODEL, {
    path: ['AI_MODEL'],
    error: 'is required when AI_BASE_URL is set',
  })
  .refine((settings) => settings.AI_BASE_URL || !(settings.AI_MODEL || settings.AI_API_KEY), {
    path: ['AI_BASE_URL'],
    error: 'is required when AI_MODEL or AI_API_KEY is set',
  });

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  secretKey?: string;
  trustedProxies?: string[];
  /** If this is not set, the address that the server listens on is used. */
  publicUrl?: string;
  apiBaseUrl?: string;
  timeZone: string;
  smtp?: { url: string; from: string };
  sms: SmsSettings;
  s3?: S3Settings;
  mapTiles: RuntimeSettings['mapTiles'];
  translation: TranslationSettings;
  exchangeRatesUrl: string;
  uetdsUrls: Record<'TEST' | 'LIVE', string>;
  resellers: ResellerSettings;
  allowsPrivateAddresses: boolean;
  metricsToken?: string;
  logLevel: string;
}

function smsSettings(settings: z.output<typeof environment>): SmsSettings {
  const { NETGSM_USER: user, NETGSM_PASSWORD: password, NETGSM_HEADER: header } = settings;
  const { TWILIO_ACCOUNT_SID: sid, TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from } = settings;
  return {
    netgsm:
      user && password && header ? { url: settings.NETGSM_URL, user, password, header } : undefined,
    twilio: sid && token && from ? { url: settings.TWILIO_URL, sid, token, from } : undefined,
  };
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
  const { DEEPL_API_KEY, DEEPL_URL, AI_BASE_URL, AI_MODEL, AI_API_KEY } = settings;
  const {
    S3_URL: url,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = settings;
  return {
    port: settings.PORT,
    host: settings.HOST,
    dataDir: path.resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    secretKey: settings.SECRET_KEY,
    trustedProxies: settings.TRUST_PROXY,
    publicUrl: settings.PUBLIC_URL,
    apiBaseUrl: settings.API_BASE_URL,
    timeZone: settings.TIME_ZONE,
    smtp: SMTP_URL && MAIL_FROM ? { url: SMTP_URL, from: MAIL_FROM } : undefined,
    sms: smsSettings(result.data),
    s3:
      url && accessKeyId && secretAccessKey
        ? { url, region: settings.S3_REGION, accessKeyId, secretAccessKey }
        : undefined,
    mapTiles:
      settings.MAP_TILE_URL === 'off'
        ? null
        : { url: settings.MAP_TILE_URL, attribution: settings.MAP_TILE_ATTRIBUTION },
    translation: {
      deepl: DEEPL_API_KEY ? { key: DEEPL_API_KEY, url: DEEPL_URL } : undefined,
      chat:
        AI_BASE_URL && AI_MODEL
          ? { url: AI_BASE_URL, model: AI_MODEL, key: AI_API_KEY }
          : undefined,
      timeoutMs: Math.round(settings.TRANSLATION_TIMEOUT * 1000),
    },
    exchangeRatesUrl: settings.EXCHANGE_RATES_URL,
    uetdsUrls: { TEST: settings.UETDS_TEST_URL, LIVE: settings.UETDS_URL },
    resellers: {
      urls: { GETYOURGUIDE: settings.GETYOURGUIDE_URL, VIATOR: settings.VIATOR_URL },
      viatorKey: settings.VIATOR_API_KEY,
    },
    allowsPrivateAddresses: settings.ALLOW_PRIVATE_ADDRESSES,
    metricsToken: settings.METRICS_TOKEN,
    logLevel: settings.LOG_LEVEL,
  };
}
