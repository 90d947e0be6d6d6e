import { createHmac } from 'node:crypto';
import { PASSWORD } from './kervan';

/** The newest message to an address. With no mail server, the outbox keeps it whole. */
async function lastMail(kervan, email, pattern) {
  const mails = await kervan.sql(
    'select body from outbox where recipient = $1 order by created_at desc, xmin::text::int desc',
    [email],
  );
  return mails.map(({ body }) => pattern.exec(body)?.[1]).find(Boolean);
}

export const tokenSentTo = (kervan, email) => lastMail(kervan, email, /\?token=(\S+)/);
export const codeSentTo = (kervan, email) => lastMail(kervan, email, /^(\d{6})$/m);

/** What an authenticator app shows (RFC 6238), worked out apart from the server's library. */
export function appCode(secret, moment) {
  const bits = [...secret]
    .map((letter) =>
      'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'),
    )
    .join('');
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeUInt32BE(Math.floor(moment / 30_000), 4);
  const digest = createHmac('sha1', key).update(step).digest();
  return String((digest.readUInt32BE(digest[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

export async function beginTwoStepOf(kervan, user) {
  if (!(await user.get('/account')).emailConfirmed) {
    await user.post('/account/email/code');
    await user.post('/account/email/confirm', { code: await codeSentTo(kervan, user.email) });
  }
  return user.post('/account/two-step/begin', { password: PASSWORD });
}

export async function turnOnTwoStep(kervan, user) {
  const { secret } = await beginTwoStepOf(kervan, user);
  const { recoveryCodes } = await user.post('/account/two-step/enable', {
    code: appCode(secret, kervan.clock.now()),
  });
  return { secret, recoveryCodes };
}
