import { parseArgs } from 'node:util';
import { invitationInput } from '../../../shared/identity/admins/schemas';
import { validate } from '../../../shared/validation';
import { openKervan } from '../../app';
import { readConfig } from '../../config';
import { admitAdmin } from '../../domains/identity/admins/first-admin';
import { systemContext } from '../../platform/context';
import { invalid, Refusal } from '../../platform/refusal';
import { StartupError } from '../../platform/startup-error';

export async function createAdmin(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { email: { type: 'string' }, name: { type: 'string' }, demo: { type: 'boolean' } },
  });
  const email = values.email ?? positionals[0];
  if (!email || positionals.length > 1)
    throw new StartupError('Usage: kervan create-admin EMAIL [--name NAME]');
  const input = validate(invitationInput, { email, name: values.name ?? email.split('@')[0] });
  if (!input.ok) throw new StartupError(invalid(input.findings).message);

  const kervan = await openKervan(readConfig(), { demo: values.demo ? {} : undefined });
  try {
    const { url, isNew } = await systemContext(kervan.services).transaction((tx) =>
      admitAdmin(tx, input.value),
    );
    const done = isNew
      ? `${email} is now an admin, and an owner.`
      : `${email} is signed out everywhere, with no password and no two-step sign-in.`;
    console.log(
      `${done}\nWith the server running, choose a password within an hour at\n\n  ${url}\n`,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new StartupError(`${email} belongs to an organization’s staff. Use another address.`);
  } finally {
    await kervan.close();
  }
}
