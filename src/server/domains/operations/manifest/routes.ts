import { idParams, pageOf, wholePage } from '../../../../shared/api';
import {
  attendanceInput,
  manifestDate,
  manifestDeparture,
  manifestEntry,
  manifestQuery,
  referenceQuery,
  scanInput,
  scanResult,
} from '../../../../shared/operations/manifest/schemas';
import { tendersInput } from '../../../../shared/payments/cash/schemas';
import { fileRoute, route } from '../../../platform/http/route';
import { onceRoute } from '../../../platform/idempotency';
import { PDF_TYPE } from '../../../platform/pdf';
import { entryOf, markAttendance, scanVoucher } from './check-in';
import { collect } from './collect';
import { manifestPdf } from './manifest-pdf';
import { manifestDateOf, readManifest } from './queries';

export const manifestRoutes = [
  route({
    method: 'GET',
    path: '/manifest',
    summary: 'List a day’s departures with their confirmed guests',
    access: ['read', 'Manifest'],
    query: manifestQuery,
    reply: pageOf(manifestDeparture),
    run: async (tx, { query }) => wholePage(await readManifest(tx, query)),
  }),
  fileRoute({
    method: 'GET',
    path: '/manifest/pdf',
    summary: 'Download a day’s manifest',
    access: ['read', 'Manifest'],
    query: manifestQuery,
    serves: [PDF_TYPE],
    handle: (context, { query }) => manifestPdf(context, query),
  }),
  route({
    method: 'GET',
    path: '/manifest/date',
    summary: 'Find the day whose manifest lists a reference',
    access: ['read', 'Manifest'],
    query: referenceQuery,
    reply: manifestDate,
    run: async (tx, { query }) => ({ date: await manifestDateOf(tx, query.reference) }),
  }),
  route({
    method: 'POST',
    path: '/check-ins',
    summary: 'Check a party in by its voucher’s code, or say why not',
    access: ['update', 'Manifest'],
    body: scanInput,
    reply: scanResult,
    run: (tx, { body }) => scanVoucher(tx, body),
  }),
  route({
    method: 'POST',
    path: '/reservations/:id/attendance',
    summary: 'Check guests in, or mark them as no-shows',
    access: ['update', 'Manifest'],
    params: idParams,
    body: attendanceInput,
    reply: manifestEntry,
    run: (tx, { params, body }) => markAttendance(tx, params.id, body),
  }),
  onceRoute({
    method: 'POST',
    path: '/reservations/:id/collect',
    summary: 'Collect what a party owes on the day, as a guide may if a manager allows it',
    access: ['update', 'Manifest'],
    params: idParams,
    body: tendersInput,
    reply: manifestEntry,
    status: 201,
    write: (tx, { params, body }) => collect(tx, params.id, body),
    read: entryOf,
  }),
];
