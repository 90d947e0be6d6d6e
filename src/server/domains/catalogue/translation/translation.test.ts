import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { addDestination, firstId } from '../../../../../tests/support/catalogue';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { addTour } from '../../../../../tests/support/tours';
import { chatReply, startTranslators } from '../../../../../tests/support/translators';
import { useKervan } from '../../../../../tests/support/use-kervan';

const servers = await startTranslators();
afterAll(servers.close);
const kervan = await useKervan({ settings: { ...servers.deepl, ...servers.chat } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

const REQUEST = {
  from: 'EN',
  to: 'TR',
  fields: [
    { name: 'title', kind: 'line', max: 100, value: 'Fish & chips < 5 €' },
    { name: 'highlights', kind: 'list', max: 50, value: ['Sun', 'Sea'] },
    {
      name: 'fullDescription',
      kind: 'richText',
      max: 1000,
      value: '<p>A <strong>fine</strong></p>',
    },
  ],
};
const translated = (mark) => ({
  title: `${mark}:Fish & chips < 5 €`,
  highlights: [`${mark}:Sun`, `${mark}:Sea`],
  fullDescription: `<p>${mark}:A <strong>${mark}:fine</strong></p>`,
});
const outcome = async (request = REQUEST) =>
  (await supplier.send('POST', '/translations', { body: request })).body;

beforeEach(() => {
  servers.received.length = servers.next.length = 0;
});

test('with both connected, DeepL translates and the language model writes', async () => {
  expect(await supplier.get('/translations/providers')).toEqual({
    translator: 'DeepL',
    writer: 'local',
  });
  for (const kind of ['translator', 'writer'])
    expect((await admin.post(`/diagnostics/providers/${kind}/trial`)).ok).toBe(true);
});

describe.each([
  ['DeepL', servers.deepl, 'TR', { status: 456, body: { message: 'Quota exceeded' } }],
  [
    'local',
    servers.chat,
    'AI',
    { status: 429, body: { error: { message: 'No credit', code: 'insufficient_quota' } } },
  ],
])('translating with %s', (provider, settings, mark, exhausted) => {
  beforeEach(async () => void (await servers.connect(kervan, settings)));

  test('keeps markup and lists, and waits out a passing rate limit', async () => {
    servers.next.push({ status: 429 });
    expect(await outcome()).toEqual({ provider, texts: translated(mark), markupChanged: [] });
  });

  test('gives up on a lasting rate limit after three tries', async () => {
    servers.next.push(...Array(5).fill({ status: 429 }));
    expect([(await outcome()).code, servers.received.length]).toEqual(['provider_rate_limited', 3]);
  });

  test('does not try again on an exhausted quota', async () => {
    servers.next.push(exhausted);
    expect([(await outcome()).code, servers.received.length]).toEqual([
      'provider_quota_exhausted',
      1,
    ]);
  });

  test('names a refused key without repeating it', async () => {
    await servers.connect(kervan, {
      ...settings,
      [provider === 'DeepL' ? 'DEEPL_API_KEY' : 'AI_API_KEY']: 'stale-key',
    });
    const refusal = await outcome();
    expect(refusal).toMatchObject({ status: 424, code: 'provider_key_refused' });
    expect(JSON.stringify(refusal)).not.toContain('stale-key');
  });

  test('times out on a server that never answers', async () => {
    await servers.connect(kervan, { ...settings, TRANSLATION_TIMEOUT: '1' });
    servers.next.push('hang', 'hang');
    expect((await outcome()).code).toBe('provider_timed_out');
  });

  test('names a reply that it cannot read', async () => {
    servers.next.push({ body: { hello: 'world' } });
    expect((await outcome()).code).toBe('provider_bad_reply');
  });
});

test('DeepL gets at most 50 texts at a time, and is asked for British English', async () => {
  await servers.connect(kervan, servers.deepl);
  const value = Array.from({ length: 30 }, (_, index) => `Madde ${index}`);
  const { texts } = await outcome({
    from: 'TR',
    to: 'EN',
    fields: ['a', 'b'].map((name) => ({ name, kind: 'list', max: 50, value })),
  });
  expect(servers.received.map(({ text }) => text.length)).toEqual([50, 10]);
  expect(texts.b.at(-1)).toBe('EN-GB:Madde 29');
});

describe('a language model', () => {
  beforeEach(async () => void (await servers.connect(kervan, servers.chat)));

  test.each([
    ['a refusal', chatReply({ refusal: 'I cannot help with that.' }), 'provider_content_refused'],
    ['a content filter', chatReply({}, 'content_filter'), 'provider_content_refused'],
    ['an answer cut short', chatReply({ content: '{"p0": "Ba' }, 'length'), 'provider_cut_short'],
  ])('that ends in %s says so', async (_what, body, code) => {
    servers.next.push({ body });
    expect((await outcome()).code).toBe(code);
  });

  test('may fence its JSON, and has its HTML sanitized and its lost markup pointed out', async () => {
    const answer = {
      p0: 'Balık',
      p1: 'Güneş',
      p2: 'Deniz',
      p3: '<p>Güzel<script>alert(1)</script></p>',
    };
    servers.next.push({
      body: chatReply({ content: `\`\`\`json\n${JSON.stringify(answer)}\n\`\`\`` }),
    });
    expect(await outcome()).toMatchObject({
      texts: { fullDescription: '<p>Güzel</p>' },
      markupChanged: ['fullDescription'],
    });
  });

  test('writes from the record’s facts and the brief, leaves out what only the supplier knows, and saves nothing', async () => {
    const { id, name } = await addTour(supplier, { package: { durationMinutes: 90 } });
    const { texts } = await supplier.post(`/products/${id}/generate`, {
      locale: 'DE',
      brief: 'Calm',
    });

    expect(JSON.parse(servers.received[0].messages.at(-1).content).facts).toEqual({
      name,
      location: 'Nevşehir',
      category: 'Rundflüge',
      duration: '1,5 Stunden',
    });
    expect(texts).toMatchObject({ summary: `Calm: ${name}`, highlights: [name] });
    expect(texts).not.toHaveProperty('inclusions');
    expect((await supplier.get(`/products/${id}`)).content).toEqual({});
  });
});

test('with no provider, translating says how to connect one, and generating drafts from the stored facts', async () => {
  await servers.connect(kervan, {});
  expect((await outcome()).detail).toContain('Set DEEPL_API_KEY, or AI_BASE_URL and AI_MODEL');

  const { id } = await addDestination(admin, {
    name: 'Taş & <Kale>',
    parentId: await firstId(admin, '/destinations', 'Nevşehir'),
  });
  expect(await admin.post(`/destinations/${id}/generate`, { locale: 'TR' })).toMatchObject({
    provider: null,
    texts: {
      summary: 'Taş & <Kale>. Konum: Nevşehir, Türkiye.',
      fullDescription: expect.stringContaining('<p>Taş &amp; &lt;Kale&gt;</p>'),
    },
  });
});

test('an applicant gets 20 paid calls a day, and approval lifts that', async () => {
  await servers.connect(kervan, servers.deepl);
  const applicant = await addApplicant(kervan);
  const translate = async () =>
    (await applicant.send('POST', '/translations', { body: REQUEST })).status;
  const statuses = [];
  for (let call = 0; call < 21; call++) statuses.push(await translate());
  expect(statuses).toEqual([...Array(20).fill(200), 429]);
  await admin.post(`/organizations/${applicant.organizationId}/approve`);
  expect(await translate()).toBe(200);
});
