// Signs in again and again while the heaviest files arrive. The method is in docs/performance.md.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import sharp from 'sharp';
import { openKervan } from '../src/server/app';
import { readConfig } from '../src/server/config';
import { formWith } from '../tests/support/catalogue';
import { startCluster } from '../tests/support/cluster';
import { serveApart } from '../tests/support/command';
import { bookOn } from '../tests/support/desk';
import { farCellWorkbook, NOISY_SVG, textCell, workbookOf } from '../tests/support/heavy-files';
import { driverOf, PASSWORD } from '../tests/support/kervan';
import { addAdmin, addApplicant, addSupplier } from '../tests/support/people';
import { uploadSheet } from '../tests/support/sheets';
import { newPlace } from '../tests/support/templates';
import { addDraft, addTour } from '../tests/support/tours';
import { copy, day } from './load.js';
import { percentile } from './measure.js';
import { capMemory } from './memory-cap.js';

const CAP_MEGABYTES = 1024;
const AIM_MS = 1000;

assert(process.platform === 'linux', 'This benchmark reads memory from /proc, so it needs Linux');

const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** 49.9 megapixels of soft noise, in about 6 MB. */
const largePhoto = () =>
  sharp(randomBytes(400 * 300 * 3), { raw: { width: 400, height: 300, channels: 3 } })
    .resize(8160, 6120)
    .jpeg()
    .toBuffer();

/** Headings and 100,000 card ranges, with as many further columns as bring the file near 25 MB. */
const longTable = (columns) =>
  times(100_001, (row) =>
    times(columns, (column) => {
      if (row === 0) return column === 0 ? 'BIN' : `Column ${column}`;
      if (column === 0) return 10_000_000 + row;
      return column % 2 ? Math.floor(Math.random() * 1e6) : `Işık ${(row * 7919 + column) % 1000}`;
    }),
  );

function longWorkbook() {
  const letters = (column) =>
    (column >= 26 ? 'A' : '') + String.fromCharCode('A'.charCodeAt(0) + (column % 26));
  const cell = (address, value) =>
    typeof value === 'number' ? `<c r="${address}"><v>${value}</v></c>` : textCell(address, value);
  const rows = longTable(40).map(
    (values, row) =>
      `<row r="${row + 1}">${values.map((value, column) => cell(letters(column) + (row + 1), value)).join('')}</row>`,
  );
  return workbookOf(rows.join(''));
}

/** One reservation is booked, and its rows are copied until the day has 3,000. */
async function fillDay(kervan, tour, date) {
  const id = await bookOn(kervan, 'DESK', tour, { date });
  const copies = `, (select n, md5(n::text)::uuid as reservation from generate_series(1, 2999) n) plan`;
  const same = { organization_id: 'sample.organization_id', product_id: 'sample.product_id' };
  const client = { query: async (...args) => ({ rows: await kervan.sql(...args) }) };
  await copy(client, 'reservations', `${copies} where sample.id = '${id}'`, {
    ...same,
    id: 'reservation',
    reference: `'0' || upper(lpad(to_hex(n), 5, '0'))`,
    contact_name: `'Ayşe Öz ' || n`,
  });
  await copy(client, 'guests', `${copies} where sample.reservation_id = '${id}'`, same);
  return id;
}

/** Repeats a request, with a pause between, until `isDone()`. */
async function waitsOf(send, pauseMs, isDone) {
  const waits = [];
  do {
    const sent = performance.now();
    await send();
    waits.push(performance.now() - sent);
    await setTimeout(pauseMs);
  } while (!isDone());
  return waits;
}

const [loads, probes, failures] = [{}, {}, []];
const folder = await mkdtemp(path.join(tmpdir(), 'kervan-bench-'));
const cluster = await startCluster(path.join(folder, 'cluster'), { fsync: 'on' });
const stops = [() => rm(folder, { recursive: true, force: true }), cluster.stop];

try {
  const { variables } = await newPlace({ folder, clusterUrl: cluster.url });
  const server = await serveApart(variables, ['dist/server/cli.js', 'serve']);
  const installation = await openKervan(readConfig(variables), {});
  stops.push(server.stop, installation.close);

  console.log('Making the files and 3,000 reservations…');
  const kervan = driverOf(server.url, installation.services);
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  const stranger = await addApplicant(kervan);
  const season = { startDate: day(0), endDate: day(60) };
  const tour = await addTour(supplier, { price: season, quota: season });
  const reservationId = await fillDay(kervan, tour, day(30));
  const draftId = (await addDraft(stranger)).id;
  const [photo, farCell, workbook] = [
    await largePhoto(),
    await farCellWorkbook(),
    await longWorkbook(),
  ];
  const csv = Buffer.from(
    longTable(28)
      .map((cells) => cells.join(';'))
      .join('\n'),
  );

  const uploadImage = (client, id, bytes) =>
    client.send('POST', `/products/${id}/media`, { raw: formWith(bytes) });
  const signIn = () =>
    kervan.anonymous.post('/auth/login', { email: supplier.email, password: PASSWORD });
  const voucher = () => supplier.get(`/reservations/${reservationId}/voucher`);

  /** Sends all of a round's requests at once. Each load is `[name, count, expected answer, send]`. */
  async function round(title, sent) {
    console.log(`${title}…`);
    const stopWatching = capMemory(server.pid, CAP_MEGABYTES);
    const start = performance.now();
    let isDone = false;
    const [signIns, vouchers] = await Promise.all([
      waitsOf(signIn, 200, () => isDone),
      waitsOf(voucher, 1000, () => isDone),
      Promise.all([
        setTimeout(5000),
        ...sent.map(async ([name, count, expected, send]) => {
          const replies = await Promise.all(times(count, send));
          const answers = new Set(
            replies.map(({ status, body }) => body.errors?.[0]?.code ?? body.code ?? status),
          );
          const answer = [...answers].join();
          loads[name] = {
            answer,
            lastAnsweredAfterS: Math.round((performance.now() - start) / 100) / 10,
          };
          if (answer !== String(expected)) failures.push(`${name} gave ${answer}`);
        }),
      ]).finally(() => (isDone = true)),
    ]).finally(() => assert(!stopWatching().wasKilled, `Kervan passed ${CAP_MEGABYTES} MB`));

    const { most, mostOfPeaks, mostOfServer } = stopWatching();
    probes[title] = {
      signIns: signIns.length,
      medianMs: percentile(signIns, 0.5),
      slowestMs: percentile(signIns, 1),
      slowestVoucherMs: percentile(vouchers, 1),
      mostMb: most,
      sumOfPeaksMb: mostOfPeaks,
      serverMb: mostOfServer,
    };
    if (probes[title].slowestMs >= AIM_MS)
      failures.push(`${title}: a sign-in took a second or more`);
  }

  await round('No load', []);
  await round('Four loads at once', [
    [
      'Four SVGs under feTurbulence',
      4,
      'svg_too_complex',
      () => uploadImage(stranger, draftId, NOISY_SVG),
    ],
    ['Six 50-megapixel JPEGs', 6, 201, () => uploadImage(supplier, tour.id, photo)],
    ['One value at Z1048576', 1, 'too_many_rows', () => uploadSheet(stranger, 'products', farCell)],
    ['A manifest of 3,000', 1, 200, () => supplier.send('GET', `/manifest/pdf?date=${day(30)}`)],
  ]);
  const sized = (name, file) => `${name} of 100,000 rows, ${(file.length / 2 ** 20).toFixed(1)} MB`;
  await round('The largest imports', [
    [sized('CSV', csv), 1, 201, () => uploadSheet(admin, 'bins', csv)],
    [sized('XLSX', workbook), 1, 201, () => uploadSheet(admin, 'bins', workbook)],
  ]);

  assert.deepEqual(failures, []);
} finally {
  console.table(loads);
  console.table(probes);
  for (const stop of stops.reverse()) await stop();
}
