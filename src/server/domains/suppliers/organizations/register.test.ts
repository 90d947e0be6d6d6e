import { expect, test } from 'vitest';
import { addAdmin, registration } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const { anonymous } = kervan;

const LICENSE = {
  type: 'TURSAB',
  number: 'A-1',
  issueAuthority: 'TÜRSAB',
  issueDate: '2024-03-01',
};

function changed(path, value) {
  const input = registration();
  const [step, name] = path.split('.');
  return { ...input, [step]: { ...input[step], [name]: value } };
}

async function stored(input) {
  const { organizationId } = await anonymous.post('/registrations', input);
  return admin.get(`/organizations/${organizationId}`);
}

test.each([
  ['account.name', 'Al', 'Ali', 'Must be at least 3 characters'],
  ['account.email', 'deniz@', 'deniz@example.test', 'Please enter a valid email address.'],
  ['account.password', '1234567', '12345678', 'Must be at least 8 characters'],
  ['company.name', 'AB', 'ABC', 'Must be at least 3 characters'],
  ['company.name', '   ', 'ABC', 'This field is required'],
  ['company.country', '', 'TR', 'Please select'],
  ['company.country', 'XX', 'DE', 'Please select'],
  ['company.city', '', 'Van', 'Please select'],
  ['company.city', 'Berlin', 'Muş', 'Please select one of the 81 provinces'],
  ['company.organizationType', null, 'TRAVEL_AGENT', 'Please select'],
  ['company.companyType', null, 'PERSONAL', 'Please select'],
  ['company.taxOffice', 'Kars', 'Ürgüp', 'Must be at least 5 characters'],
  ['company.taxNumber', '12345', '012345', 'Must be at least 6 digits, with no other characters'],
  [
    'company.website',
    'javascript://example.com',
    'example.com',
    'Please enter a web address, such as example.com',
  ],
  ['manager.firstName', 'A', 'Al', 'Must be at least 2 characters'],
  ['manager.lastName', 'Öz', 'Gül', 'Must be at least 3 characters'],
  ['manager.role', 'GM', 'CEO', 'Must be at least 3 characters'],
  ['manager.email', 'a b@example.test', 'a@example.test', 'Please enter a valid email address.'],
])('%s refuses %j and takes %j', async (path, bad, good, message) => {
  expect((await anonymous.refused.post('/registrations', changed(path, bad))).errors).toMatchObject(
    [{ path, message }],
  );
  expect((await stored(changed(path, good))).status).toBe('PENDING_APPROVAL');
});

test.each(['0532 123 45 67', '+90 (532) 123-45-67', '905321234567', '5321234567'])(
  'the phone %s is 10 digits',
  async (number) => {
    expect((await stored(changed('manager.phone', { number }))).manager.phone).toEqual({
      dialCode: '+90',
      number: '5321234567',
    });
  },
);

test.each(['532123456', '53212345678', '53212345ab'])('the phone %s is not', async (number) => {
  const { errors } = await anonymous.refused.post(
    '/registrations',
    changed('manager.phone', { number }),
  );
  expect(errors).toMatchObject([{ message: 'Phone number must be 10 digit.' }]);
});

test('a licence needs its type and its inputs', async () => {
  const { errors } = await anonymous.refused.post(
    '/registrations',
    changed('company.licenses', [{}]),
  );
  expect(errors.map(({ path, message }) => `${path}: ${message}`)).toEqual([
    'company.licenses.0.type: Please select',
    'company.licenses.0.number: This field is required',
    'company.licenses.0.issueAuthority: This field is required',
    'company.licenses.0.issueDate: This field is required',
  ]);
});

test('all thirteen licence types are kept, in order', async () => {
  const types = [
    'TURSAB',
    'TOURIST_GUIDE',
    ...'A1 A2 B1 B2 B3 D1 D2 D3 D4 F1 F2'.split(' ').map((each) => `TRANSFER_${each}`),
  ];
  const { licenses } = await stored(
    changed(
      'company.licenses',
      types.map((type) => ({ ...LICENSE, type })),
    ),
  );
  expect(licenses.map(({ type }) => type)).toEqual(types);
});

test('Türkiye has its 81 provinces, spelled and sorted in Turkish', async () => {
  const provinces = (await anonymous.get('/countries/TR/regions')).items.map(({ name }) => name);
  expect(new Set(provinces).size).toBe(81);
  expect(provinces.join()).toContain('Iğdır,Isparta,İstanbul,İzmir');
  expect((await stored(changed('company.city', 'sanliurfa'))).city).toBe('Şanlıurfa');
});

test('an address that has an account is refused at its field, whatever its case, and nothing is kept', async () => {
  const { total } = await admin.get('/organizations');
  const refusal = await anonymous.refused.post(
    '/registrations',
    changed('account.email', admin.email.toUpperCase()),
  );
  expect(refusal.errors).toMatchObject([{ path: 'account.email', code: 'email_taken' }]);
  expect((await admin.get('/organizations')).total).toBe(total);
});

test('the person registering may be someone other than the manager', async () => {
  const input = registration();
  const { manager, registrant } = await stored({
    ...input,
    personal: { ...input.manager, firstName: 'Ece' },
  });
  expect([manager.firstName, registrant.firstName]).toEqual(['Deniz', 'Ece']);
});

test('one address can try 60 registrations in an hour, taken e-mail addresses included', async () => {
  kervan.clock.advance(HOUR);
  const input = changed('company.city', 'Atlantis');
  for (let count = 0; count < 59; count++) await anonymous.refused.post('/registrations', input);
  expect(
    (await anonymous.refused.post('/registrations', changed('account.email', admin.email))).status,
  ).toBe(409);
  expect((await anonymous.refused.post('/registrations', registration())).status).toBe(429);
});
