import { afterAll, beforeEach, expect, test } from 'vitest';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { addAdmin, addApplicant, registration } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';

const mailServer = await startMailServer();
afterAll(mailServer.close);
const kervan = await useKervan({ settings: { ...mailServer.settings, LOG_LEVEL: 'error' } });
const admin = await addAdmin(kervan);

beforeEach(() => {
  mailServer.refusal = undefined;
});

async function mailOf({ email }, kind) {
  await kervan.settled();
  return (await admin.get('/outbox', { q: email })).items.find((message) => message.kind === kind);
}

async function rejected(reason, refusal?) {
  const applicant = await addApplicant(kervan, { name: 'Peri Travel' });
  await kervan.settled();
  mailServer.refusal = refusal;
  await admin.post(`/organizations/${applicant.organizationId}/reject`, { reason });
  return { applicant, message: await mailOf(applicant, 'organization_rejected') };
}

test('with a mail server, a step of the review is sent over SMTP', async () => {
  const { applicant, message } = await rejected('Add your licence.');
  expect(message).toMatchObject({ status: 'SENT', attempts: 1, canRetry: false });

  const { to, raw } = mailServer.received.at(-1);
  expect(to).toEqual([applicant.email]);
  expect(raw).toContain('Subject: Your application for Peri Travel needs changes');
  expect(raw).toContain('Add your licence.');
});

test('what a user typed stays text: it adds no header and no recipient', async () => {
  const { applicant } = await rejected('<b>No</b>\r\n.\r\nBcc: thief@example.test');
  const { to, raw } = mailServer.received.at(-1);
  const [headers] = raw.split('\r\n\r\n');
  expect(to).toEqual([applicant.email]);
  expect(headers).toContain('Content-Type: text/plain');
  expect(headers).not.toContain('Bcc');
});

test('a passing failure stays queued with its cause, and is tried again', async () => {
  const { message } = await rejected('No.', 451);
  expect(message).toMatchObject({
    status: 'QUEUED',
    attempts: 1,
    error: expect.stringContaining('451'),
  });

  mailServer.refusal = undefined;
  await kervan.sql(`update pgboss.job set start_after = now() where state = 'retry'`);
  await kervan.settled();
  expect(await admin.get(`/outbox/${message.id}`)).toMatchObject({
    status: 'SENT',
    attempts: 2,
    error: null,
  });
});

test('a lasting failure shows on the launch page, and an admin can send it again', async () => {
  const { message } = await rejected('No.', 550);
  expect(message).toMatchObject({ status: 'FAILED', canRetry: true });
  expect((await admin.get('/launch')).waiting.mailFailed).toBe(1);

  mailServer.refusal = undefined;
  await admin.post(`/outbox/${message.id}/retry`);
  await kervan.settled();
  expect((await admin.refused.post(`/outbox/${message.id}/retry`)).code).toBe('cannot_retry');
  expect((await admin.get(`/outbox/${message.id}`)).status).toBe('SENT');
});

test('a manager is written to in the language in which they registered', async () => {
  const input = registration({ company: { name: 'Peri Turizm' } });
  await kervan.anonymous.speaking('tr').post('/registrations', input);
  const { subject, body } = await mailOf(input.account, 'organization_submitted');
  expect(subject).toBe('Başvurunuzu aldık');
  expect(body).toContain('12 Nis 2027 10:00');
});

test('mail written while the server is down arrives once it is back, and only once', async () => {
  const applicant = await addApplicant(kervan);
  await kervan.settled();
  await mailServer.close();
  await admin.post(`/organizations/${applicant.organizationId}/reject`, { reason: 'While down' });

  const retryNow = async () => {
    await kervan.sql(`update pgboss.job set start_after = now() where state = 'retry'`);
    return mailOf(applicant, 'organization_rejected');
  };
  await kervan.settled();
  expect(await retryNow()).toMatchObject({
    status: 'QUEUED',
    attempts: 2,
    error: expect.stringContaining('ECONNREFUSED'),
  });

  await mailServer.reopen();
  expect(await retryNow()).toMatchObject({ status: 'SENT', attempts: 3 });
  expect(mailServer.received.filter(({ raw }) => raw.includes('While down'))).toHaveLength(1);
});
