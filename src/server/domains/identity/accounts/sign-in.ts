import { eq } from 'drizzle-orm';
import type { LoginInput } from '../../../../shared/identity/accounts/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Context } from '../../../platform/context';
import type { Caller } from '../../../platform/http/caller';
import { Refusal } from '../../../platform/refusal';
import { throttled } from '../../../platform/throttle';
import { credentials, users } from '../../../schema/accounts';
import { signInLimits } from './limits';
import { verifyPassword } from './passwords';
import { openSession } from './sessions';
import { wrongCode } from './tokens';
import { passSecondStep } from './two-step';
import { credentialsOf, lockUser } from './users';

const wrongCredentials = fixedMessage('invalid_credentials', {
  en: 'The e-mail address or the password is wrong.',
  tr: 'E-posta adresi veya şifre hatalı.',
});

const codeRequired = fixedMessage('code_required', {
  en: 'Enter the code from your authenticator app, or a recovery code.',
  tr: 'Doğrulama uygulamanızdaki kodu veya bir kurtarma kodunu girin.',
});

const deactivated = fixedMessage('account_deactivated', {
  en: 'This account has been deactivated. A manager of your organization can reactivate it.',
  tr: 'Bu hesap devre dışı bırakılmış. Kuruluşunuzun bir yöneticisi yeniden etkinleştirebilir.',
});

export async function signIn(
  context: Context,
  { email, password, code }: LoginInput,
  caller: Caller,
): Promise<{ token: string }> {
  const stored = await throttled(context, signInLimits(email, caller.address), async () => {
    const [row] = await context.unrestricted(({ db }) =>
      db
        .select()
        .from(credentials)
        .innerJoin(users, eq(users.id, credentials.userId))
        .where(eq(users.email, email)),
    );
    return (await verifyPassword(row?.credentials.passwordHash, password)) && row?.credentials;
  });
  if (!stored) throw new Refusal(401, wrongCredentials);

  if (stored.totpEnabled) {
    if (!code?.trim()) throw new Refusal(401, codeRequired);
    if (!(await passSecondStep(context, stored, code))) throw new Refusal(401, wrongCode);
  }

  return context.unrestricted(async (tx) => {
    // A change of password signs everyone out. The lock makes that include someone who is signing
    // in at that moment.
    const { status } = await lockUser(tx, stored.userId);
    if (status === 'DEACTIVATED') throw new Refusal(401, deactivated);
    const { passwordHash } = await credentialsOf(tx, stored.userId);
    if (passwordHash !== stored.passwordHash) throw new Refusal(401, wrongCredentials);
    return { token: await openSession(tx, stored.userId, caller) };
  });
}
