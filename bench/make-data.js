// Fills an empty database, and writes who is who in it to a file. It runs in the folder of the build
// that makes the data and uses that build's code, so the rows are the ones that the build would store.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { catchUp, day, load, OPERATORS_EVERY } from './load.js';
import { addKiosk, makeSamples } from './samples.js';

const [size, castFile] = process.argv.slice(2);
const ofBuild = (file) => import(pathToFileURL(path.resolve(`${file}.ts`)).href);

const support = {};
for (const name of ['kervan', 'people', 'tours', 'desk', 'dealings', 'octo', 'storefront'])
  Object.assign(support, await ofBuild(`tests/support/${name}`));
const { startKervan } = await ofBuild('src/server/app');
const { readConfig } = await ofBuild('src/server/config');

const running = await startKervan(readConfig(process.env), {});
const kervan = support.driverOf(running.url, running.services);
const admin = await support.addAdmin(kervan);

/** A manager of a copied organization, with as many plain products as operators', in turn. */
async function managerOf(number) {
  const [{ id }] = await kervan.sql('select id from organizations where name = $1', [
    `Bench Tours ${number}`,
  ]);
  const products = await kervan.sql(
    `select products.id, products.code, packages.id as "packageId", category_id as "categoryId", destination_id as "destinationId"
     from products join packages on product_id = products.id and packages.code = 'STANDARD'
     where products.organization_id = $1 and substr(products.code, 2)::int % ${OPERATORS_EVERY} < 2
     order by substr(products.code, 2)::int`,
    [id],
  );
  return { ...(await support.addStaff(kervan, { organizationId: id }, 'MANAGER')), products };
}

async function keyFor(supplier) {
  const { id: partnerId } = await support.addPartner(admin);
  return (await supplier.post('/connections', { partnerId, commissionRate: 2000 })).key;
}

const samples = await makeSamples(support, kervan, admin);
await kervan.settled();
await load(process.env.DATABASE_URL.replace('//kervan@', '//postgres@'), samples, Number(size));

// One supplier only reads, and another writes.
const [reader, writer] = [await managerOf(0), await managerOf(1)];
const person = ({ email, organizationId, products }) => ({ email, organizationId, products });
const cast = {
  madeOn: day(0),
  admin: person(admin),
  reader: person(reader),
  writer: person(writer),
  partner: { token: await keyFor(reader) },
  kiosk: { ...(await addKiosk(support, samples.supplier)), token: await keyFor(samples.supplier) },
  site: new URL((await support.addLiveSite(reader)).url).pathname,
  marketplace: new URL((await support.openMarketplace(admin)).url).pathname,
};
// These limits would end a measurement.
await kervan.sql('update connections set requests_per_minute = 1000000');
await kervan.sql('update quota_contracts set capacity = 1000000 where organization_id = $1', [
  writer.organizationId,
]);
await kervan.settled();
await running.close();
await catchUp(startKervan(readConfig(process.env), {}));
await writeFile(castFile, JSON.stringify(cast));
