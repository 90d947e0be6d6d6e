import { randomBytes } from 'node:crypto';
import { and, eq, lt, sql } from 'drizzle-orm';
import { generateSecret, generateURI, verify } from 'otplib';
import { toDataURL } from 'qrcode';
import { fixedMessage } from '../../../../shared/message';
import { sixDigits } from '../../../../shared/rules';
import { userOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { conflict, invalidAt } from '../../../platform/refusal';
import { throttled } from '../../../platform/throttle';
import { credentials, type CredentialsRow, type UserRow } from '../../../schema/accounts';
import { mailUser } from '../../messaging/templates/send';
import { guessLimits } from './limits';
import { signOutEverywhere } from './sessions';
import { wrongCode } from './tokens';
import { twoStepOf } from './two-step-rule';
import { credentialsOf, lockUser } from './users';

const PURPOSE = 'two-step';
const RECOVERY_CODES = 10;

/** A code of the step before or after also passes: phones' clocks drift, and people type slowly. */
const TOLERANCE_SECONDS = 30;

const alreadyOn = fixedMessage('two_step_is_on', {
  en: 'Two-step sign-in is already on.',
  tr: 'İki adımlı giriş zaten açık.',
});
const confirmFirst = fixedMessage('email_not_confirmed', {
  en: 'Confirm your e-mail address first.',
  tr: 'Önce e-posta adresinizi doğrulayın.',
});
const notOn = fixedMessage('two_step_is_off', {
  en: 'Two-step sign-in is not on.',
  tr: 'İki adımlı giriş açık değil.',
});
const mustStayOn = fixedMessage('two_step_must_stay_on', {
  en: 'Two-step sign-in is required of your account, so it cannot be turned off.',
  tr: 'Hesabınız için iki adımlı giriş zorunlu olduğundan kapatılamaz.',
});

/** The time step to which a code from the app belongs, if it is right. */
async function stepOf(
  { secrets, clock }: Context,
  { totpSecret }: CredentialsRow,
  token: string,
): Promise<number | undefined> {
  if (!totpSecret || sixDigits(token) !== true) return undefined;
  const result = await verify({
    secret: secrets.decrypt(PURPOSE, totpSecret),
    token,
    epoch: Math.floor(clock.now().getTime() / 1000),
    epochTolerance: TOLERANCE_SECONDS,
  });
  return result.valid && 'timeStep' in result ? result.timeStep : undefined;
}

function bare(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}

async function renewRecoveryCodes(
  tx: Transaction,
  userId: string,
): Promise<{ recoveryCodes: string[] }> {
  const recoveryCodes = Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(6)
      .toString('hex')
      .replace(/(.{4})(?=.)/g, '$1-'),
  );
  const recoveryHashes = recoveryCodes.map((code) => tx.secrets.sign(PURPOSE, bare(code)));
  await tx.db.update(credentials).set({ recoveryHashes }).where(eq(credentials.userId, userId));
  return { recoveryCodes };
}

/** Takes a code from the app or a recovery code. Neither works twice. */
export async function passSecondStep(
  context: Context,
  stored: CredentialsRow,
  code: string,
): Promise<boolean> {
  const { userId, totpLastStep, recoveryHashes } = stored;
  const hash = context.secrets.sign(PURPOSE, bare(code));
  const step = (await stepOf(context, stored, bare(code))) ?? 0;
  const isRight = step > totpLastStep || recoveryHashes.includes(hash);
  if (
    !(await throttled(context, guessLimits('second step', userId), () => Promise.resolve(isRight)))
  )
    return false;

  const [use, isUnused] = step
    ? [{ totpLastStep: step }, lt(credentials.totpLastStep, step)]
    : [
        { recoveryHashes: sql`array_remove(${credentials.recoveryHashes}, ${hash})` },
        sql`${hash} = any(${credentials.recoveryHashes})`,
      ];
  const used = await context.unrestricted(({ db }) =>
    db
      .update(credentials)
      .set(use)
      .where(and(eq(credentials.userId, userId), isUnused))
      .returning({ userId: credentials.userId }),
  );
  return used.length > 0;
}

/**
 * Needs a confirmed e-mail address. Otherwise someone who registered with another person's address
 * could lock that person out. With no mail server no code can arrive, so a user of whom two-step
 * sign-in is required goes without.
 */
export async function beginTwoStep(
  tx: Transaction,
  { id, email, emailConfirmedAt }: UserRow,
): Promise<{ secret: string; qrCode: string }> {
  const { isOn, isRequired } = await twoStepOf(tx, id);
  if (!emailConfirmedAt && (tx.providers.mail || !isRequired))
    throw conflict(confirmFirst, [{ message: confirmFirst, fix: '/account/account' }]);
  if (isOn) throw conflict(alreadyOn);
  const secret = generateSecret();
  await tx.db
    .update(credentials)
    .set({ totpSecret: tx.secrets.encrypt(PURPOSE, secret) })
    .where(eq(credentials.userId, id));
  return {
    secret,
    qrCode: await toDataURL(generateURI({ issuer: 'Kervan', label: email, secret }), { scale: 6 }),
  };
}

/** Other devices, which signed in with the password alone, are signed out. */
export async function enableTwoStep(
  context: Context,
  code: string,
  caller: Caller,
): Promise<{ recoveryCodes: string[] }> {
  const { id } = userOf(context);
  const stored = await context.unrestricted((tx) => credentialsOf(tx, id));
  if (stored.totpEnabled) throw conflict(alreadyOn);
  const step = await throttled(context, guessLimits('second step', id), () =>
    stepOf(context, stored, code),
  );

  return context.unrestricted(async (tx) => {
    const user = await lockUser(tx, id);
    const current = await credentialsOf(tx, id);
    if (current.totpEnabled) throw conflict(alreadyOn);
    if (!step || current.totpSecret !== stored.totpSecret) throw invalidAt('code', wrongCode);

    await tx.db
      .update(credentials)
      .set({ totpEnabled: true, totpLastStep: step })
      .where(eq(credentials.userId, id));
    await signOutEverywhere(tx, id, caller.token);
    await mailUser(tx, user, 'two_step_on', {});
    return renewRecoveryCodes(tx, id);
  });
}

export async function replaceRecoveryCodes(
  tx: Transaction,
  { id }: UserRow,
): Promise<{ recoveryCodes: string[] }> {
  if (!(await credentialsOf(tx, id)).totpEnabled) throw conflict(notOn);
  return renewRecoveryCodes(tx, id);
}

export async function disableTwoStep(tx: Transaction, userId: string): Promise<void> {
  const user = await lockUser(tx, userId);
  if ((await twoStepOf(tx, userId)).isRequired) throw conflict(mustStayOn);
  const wasOn = await tx.db
    .update(credentials)
    .set({ totpEnabled: false, totpSecret: null, totpLastStep: 0, recoveryHashes: [] })
    .where(and(eq(credentials.userId, userId), eq(credentials.totpEnabled, true)))
    .returning({ userId: credentials.userId });
  if (wasOn.length > 0) await mailUser(tx, user, 'two_step_off', {});
}
