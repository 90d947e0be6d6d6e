import { expect, onTestFinished, test } from 'vitest';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { TEMPLATE_TYPES } from '../../../../shared/messaging/templates/types';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

const REJECTED = '/templates/EMAIL/organization_rejected/EN';
const RESET = '/templates/EMAIL/password_reset/EN';
const CONFIRMED = '/templates/EMAIL/reservation_confirmed/DE';

async function reword(client, path, subject, body) {
  onTestFinished(() => client.delete(path));
  return client.put(path, { subject, body, version: null });
}

async function mailTo({ email }, kind) {
  return (await admin.get('/outbox', { q: email })).items.find((each) => each.kind === kind);
}

test('every message has a default of its own in five languages, which passes the editor’s checks', async () => {
  const { items } = await admin.get('/templates', { pageSize: 500 });
  expect(items.filter(({ channel }) => channel === 'EMAIL')).toHaveLength(
    TEMPLATE_TYPES.length * 5,
  );
  expect(new Set(items.map(({ subject, body }) => subject + body)).size).toBe(items.length);
  for (const { id, subject, body } of items) {
    const preview = await admin.post(`/templates/${id}/preview`, { subject, body });
    expect(preview.faults, id).toEqual([]);
    expect(preview.body, id).not.toMatch(/undefined|[{}]/);
  }
});

test('a reworded message is what is sent, a user’s text stays text in it, and the default comes back', async () => {
  await reword(admin, REJECTED, 'No: {{ reason }}', '{{ name | upcase }}: {{ reason }}');
  const applicant = await addApplicant(kervan);
  const reason = '{{ link }} <b>&</b>\r\nBcc: thief@example.test';
  await admin.post(`/organizations/${applicant.organizationId}/reject`, { reason });
  expect(await mailTo(applicant, 'organization_rejected')).toMatchObject({
    subject: 'No: {{ link }} <b>&</b> Bcc: thief@example.test',
    body: `DENIZ KAYA: ${reason}`,
  });

  expect((await admin.refused.put(REJECTED, { subject: 'a', body: 'b', version: null })).code).toBe(
    'stale_version',
  );
  await admin.delete(REJECTED);
  expect(await admin.get(REJECTED)).toMatchObject({ source: 'DEFAULT', version: null });
  expect(
    (await admin.get('/audit', { subject: 'Template' })).items.map(({ action }) => action),
  ).toEqual(['reset', 'update']);
});

test.each([
  ['{{ guest }}', 'unknown_variable'],
  ['{% if false %}{{ guest }}{% endif %}x', 'unknown_variable'],
  ['{{ name.constructor }}', 'unknown_variable'],
  ['{{ name', 'broken_template'],
  ['{% if name %}', 'broken_template'],
  ['{% include "package.json" %}', 'broken_template'],
  ['{% render "package.json" %}', 'broken_template'],
  ['{% layout "package.json" %}', 'broken_template'],
  ['{% for i in (1..999999999) %}x{% endfor %}', 'broken_template'],
  ['{{ (1..999999999) }}', 'broken_template'],
  ['{{ name | append: name }}', 'broken_template'],
  ['{% comment %}x{% endcomment %}', 'template_empty'],
])('%s is refused', async (body, code) => {
  expect(
    (await admin.refused.put(REJECTED, { subject: 'Hello', body, version: null })).errors,
  ).toMatchObject([{ path: 'body', code }]);
});

test('a private link must be in the body and nowhere else, and mail still goes if a condition hides it', async () => {
  const faults = async (subject, body) =>
    (await admin.post(`${RESET}/preview`, { subject, body })).faults.map(({ code }) => code);
  expect(await faults('{{ link }}', '{{ link | upcase }}')).toEqual([
    'secret_in_subject',
    'variable_required',
  ]);

  await reword(admin, RESET, 'Reset', 'Hello {% if name == "Ayşe Demo" %}{{ link }}{% endif %}');
  await kervan.anonymous.post('/auth/forgot-password', { email: supplier.email });
  await kervan.settled();
  expect(await mailTo(supplier, 'password_reset')).toMatchObject({
    subject: 'Reset your Kervan password',
    body: expect.stringContaining('?token='),
  });
});

test('an organization rewords only its guests’ messages, over the platform’s, and for itself alone', async () => {
  const other = await addSupplier(kervan, admin);
  await reword(admin, CONFIRMED, 'Plattform', 'Hallo');
  await reword(supplier, CONFIRMED, 'Eigene', 'Hallo');
  const seenBy = (client) => client.get(CONFIRMED);
  expect(await seenBy(supplier)).toMatchObject({
    subject: 'Eigene',
    source: 'ORGANIZATION',
    version: 1,
  });
  expect(await seenBy(other)).toMatchObject({
    subject: 'Plattform',
    source: 'PLATFORM',
    version: null,
  });

  await other.delete(CONFIRMED);
  expect((await seenBy(admin)).subject).toBe('Plattform');
  expect(
    (await supplier.refused.put(RESET, { subject: 'a', body: '{{ link }}', version: null })).status,
  ).toBe(404);
  expect(
    (await supplier.get('/templates', { pageSize: 500 })).items.every(({ type }) =>
      /^(reservation_|waiting_|enquiry_|subscription_|guest_review_request$)/.test(type),
    ),
  ).toBe(true);
});

test('an SMS is counted in parts, and a trial goes only to the user’s own address, 30 parts a day', async () => {
  const path = '/templates/SMS/reservation_reminder/TR';
  expect(
    (await supplier.post(`${path}/preview`, { body: `${'a'.repeat(100)} {{ name }}` })).parts,
  ).toMatchObject([
    { encoding: 'TURKISH', parts: 1 },
    { encoding: 'UCS_2', parts: 2 },
  ]);
  expect((await admin.refused.post(`${path}/trial`, { body: 'x' })).code).toBe('no_own_phone');
  for (let each = 0; each < 30; each++) {
    expect(await supplier.post(`${path}/trial`, { body: 'x' })).toEqual({
      recipient: '+905321234567',
      status: 'NOT_SENT',
    });
  }
  expect((await supplier.refused.post(`${path}/trial`, { body: 'x' })).status).toBe(429);
});

test('a user who chose Polish is written to in Polish', async () => {
  const applicant = await addApplicant(kervan, { name: 'Peri' });
  const { name, version } = await applicant.get('/account');
  await applicant.put('/account', { name, version, language: 'pl' });
  await admin.post(`/organizations/${applicant.organizationId}/approve`);
  expect(await mailTo(applicant, 'organization_approved')).toMatchObject({
    locale: 'PL',
    subject: 'Zgłoszenie Peri zostało zatwierdzone',
  });
});

test.each([
  ['TR', 'ALİ ışık ipek İsmail Işık'],
  ['EN', 'ALI işik ipek Ismail Işik'],
])('capitals and small letters follow the message’s language, %s', async (locale, body) => {
  const preview = await admin.post(`/templates/EMAIL/organization_rejected/${locale}/preview`, {
    subject: 'Case',
    body: `{{ 'Ali' | upcase }} {{ 'IŞIK İPEK' | downcase }} {{ 'iSMAİL' | capitalize }} {{ 'IŞIK' | capitalize }}`,
  });
  expect(preview.body).toBe(body);
});
