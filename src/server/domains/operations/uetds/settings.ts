import { and, eq, isNotNull, ne } from 'drizzle-orm';
import { HOUR } from '../../../../shared/dates';
import { isRequired } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import {
  type AccountTest,
  type AccountTestInput,
  type FilingSettings,
  filesAutomatically,
  type SettingsInput,
} from '../../../../shared/operations/uetds/schemas';
import { owned, systemActor } from '../../../platform/actor';
import type { Context, NamedJob, Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { checkVersion, conflict, conflictAt, invalidAt } from '../../../platform/refusal';
import { spendAttempt } from '../../../platform/throttle';
import { type Account, type Ministry, MinistryFailure } from '../../../providers/uetds/ministry';
import { filings, filingSettings, type FilingSettingsRow } from '../../../schema/uetds';
import {
  aboutOrganization,
  findOrganization,
  lockOrganization,
} from '../../suppliers/organizations/record';

export const FILE_RUNS: NamedJob<null> = { name: 'file-runs' };

const PURPOSE = 'uetds password';
const TESTS_AN_HOUR = 20;

const notInDemo = fixedMessage('not_in_demo', {
  en: 'The demo sends nothing to the Ministry. It gives the list as a spreadsheet.',
  tr: 'Demo, Bakanlığa hiçbir şey göndermez. Listeyi tablo olarak verir.',
});
const noCredentials = fixedMessage('no_credentials', {
  en: 'First enter the user name and the password that the Ministry gave you.',
  tr: 'Önce Bakanlığın verdiği kullanıcı adını ve şifreyi girin.',
});

export async function settingsOf(
  tx: Transaction,
  organizationId: string,
): Promise<FilingSettingsRow | undefined> {
  const { organizationId: column } = filingSettings;
  const [row] = await tx.db
    .select()
    .from(filingSettings)
    .where(and(eq(column, organizationId), owned(tx, column)));
  return row;
}

/** Nothing for an organization that has U-ETDS switched off. */
export async function activeSettingsOf(
  tx: Transaction,
  organizationId: string,
): Promise<FilingSettingsRow | undefined> {
  const row = await settingsOf(tx, organizationId);
  return row?.mode === 'OFF' ? undefined : row;
}

/** For a job: a context in the scope of each organization that has U-ETDS switched on. */
export async function eachCarrier(
  context: Context,
): Promise<{ own: Context; settings: FilingSettingsRow }[]> {
  const rows = await context.transaction(({ db }) =>
    db.select().from(filingSettings).where(ne(filingSettings.mode, 'OFF')),
  );
  return rows.map((settings) => ({
    settings,
    own: context.as(
      systemActor({ kind: 'organization', organizationId: settings.organizationId }),
      'en',
    ),
  }));
}

/** Gives each of them a transaction in turn. One that fails does not stop the others. */
export async function forEachCarrier(
  context: Context,
  work: (tx: Transaction, settings: FilingSettingsRow) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  for (const { own, settings } of await eachCarrier(context))
    await own
      .transaction((tx) => work(tx, settings))
      .catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

/** A list that is filed by hand is filed with the live service. */
export function serviceOf({ mode }: FilingSettingsRow): Account['service'] {
  return mode === 'TEST' ? 'TEST' : 'LIVE';
}

function replyOf(row: FilingSettingsRow | undefined): FilingSettings {
  const unset = {
    version: 1,
    mode: 'OFF',
    userName: null,
    province: null,
    district: null,
    fare: 0,
  } as const;
  return { ...(row ?? unset), hasPassword: Boolean(row?.sealedSecret) };
}

export async function getSettings(tx: Transaction, id: string): Promise<FilingSettings> {
  await findOrganization(tx, id);
  return replyOf(await settingsOf(tx, id));
}

function snapshotOf(row: FilingSettingsRow | undefined): Snapshot {
  const { mode, userName, province, district, fare } = replyOf(row);
  const password = row?.sealedSecret;
  return { mode, userName, password, province, district, fare: { amount: fare, currency: 'TRY' } };
}

/** A stored password goes only with the user name that it was saved for. */
function secretFor(
  { secrets }: Pick<Context, 'secrets'>,
  { userName, password }: Pick<SettingsInput, 'userName' | 'password'>,
  stored: FilingSettingsRow | undefined,
): string | null {
  if (password) return secrets.encrypt(PURPOSE, password);
  return userName === stored?.userName ? stored.sealedSecret : null;
}

export async function saveSettings(
  tx: Transaction,
  organizationId: string,
  { password, ...input }: SettingsInput,
): Promise<FilingSettings> {
  const organization = await lockOrganization(tx, organizationId);
  const before = await settingsOf(tx, organizationId);
  checkVersion(replyOf(before), input);
  if (filesAutomatically(input.mode) && !tx.providers.uetds) throw conflictAt('mode', notInDemo);
  const sealedSecret = secretFor(tx, { ...input, password }, before);
  if (input.userName && !sealedSecret) throw invalidAt('password', isRequired);

  const row = { ...input, organizationId, sealedSecret, version: input.version + 1 };
  await tx.db
    .insert(filingSettings)
    .values(row)
    .onConflictDoUpdate({ target: filingSettings.organizationId, set: row });
  await recordHistory(
    tx,
    { ...aboutOrganization(organization), subject: 'FilingSettings' },
    {
      action: 'update',
      before: snapshotOf(before),
      after: snapshotOf(row),
      personal: ['password'],
    },
  );
  // What was refused may pass with the new credentials.
  await tx.db
    .update(filings)
    .set({ retryAt: tx.now })
    .where(and(eq(filings.organizationId, organizationId), isNotNull(filings.retryAt)));
  if (filesAutomatically(row.mode)) await tx.enqueue(FILE_RUNS, null);
  return replyOf(row);
}

export interface Connection {
  ministry: Ministry;
  /** Makes the Ministry's words fit to store and show: one line, with no echo of the password. */
  shown: (words: string) => string;
}

export function connect(
  { providers, secrets }: Context,
  settings: Pick<FilingSettingsRow, 'userName' | 'sealedSecret'>,
  service: Account['service'],
  beforeCall?: () => Promise<void>,
): Connection {
  if (!providers.uetds) throw conflict(notInDemo);
  if (!settings.userName || !settings.sealedSecret) throw conflict(noCredentials);
  const password = secrets.decrypt(PURPOSE, settings.sealedSecret);
  return {
    ministry: providers.uetds({ service, userName: settings.userName, password }, beforeCall),
    shown: (words) =>
      words
        .replaceAll(password, '••••••')
        .replace(/\p{Cc}/gu, ' ')
        .slice(0, 400)
        .toWellFormed(),
  };
}

export async function testAccount(
  context: Context,
  id: string,
  { service, ...typed }: AccountTestInput,
): Promise<AccountTest> {
  const settings = await context.transaction(async (tx) => {
    await findOrganization(tx, id);
    return settingsOf(tx, id);
  });
  const userName = typed.userName ?? settings?.userName ?? null;
  const sealedSecret = secretFor(context, { ...typed, userName }, settings);
  const { ministry, shown } = connect(context, { userName, sealedSecret }, service);
  await context.unrestricted((tx) =>
    spendAttempt(tx, [{ name: 'uetds test', most: TESTS_AN_HOUR, within: HOUR, subject: id }]),
  );
  try {
    return { outcome: 'ACCEPTED', answer: shown(await ministry.checkAccount()) };
  } catch (error) {
    if (!(error instanceof MinistryFailure)) throw error;
    const outcome = error.kind === 'REFUSED' ? 'REFUSED' : 'NO_ANSWER';
    return { outcome, answer: shown(error.message) };
  }
}
