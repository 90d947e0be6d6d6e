import { idParams, pageOf } from '../../../shared/api';
import {
  importItem,
  importKindParams,
  importOptions,
  importQuery,
  importRow,
  importRowQuery,
  importRun,
  importUpload,
  MAX_IMPORT_BYTES,
} from '../../../shared/console/imports/schemas';
import { sheetQuery } from '../../../shared/sheets';
import { fileRoute, route } from '../../platform/http/route';
import { fileTooLarge } from '../../platform/sheets/read-limits';
import { exportSheet, SHEET_TYPES, sheetFile } from '../../platform/sheets/sheet-file';
import { importerOf } from './run';
import { sheetOfKind } from './sheets';
import {
  deleteImport,
  findImport,
  listImportRows,
  listImports,
  refusedSheet,
  startPass,
  storeImport,
} from './stored';

const access = ['create', 'Import'] as const;

export const importRoutes = [
  fileRoute({
    method: 'GET',
    path: '/import-templates/:kind',
    summary: 'Download a kind’s columns, with a row as an example',
    access,
    params: importKindParams,
    query: sheetQuery,
    serves: SHEET_TYPES,
    handle: (context, { params: { kind }, query }) =>
      sheetFile(
        context,
        query.format,
        sheetOfKind(kind, context.language, [importerOf(kind).example]),
      ),
  }),
  route({
    method: 'GET',
    path: '/imports',
    summary: 'List your imports of the last 7 days',
    access,
    query: importQuery,
    reply: pageOf(importItem),
    run: (tx, { query }) => listImports(tx, query),
  }),
  route({
    method: 'POST',
    path: '/imports',
    summary: 'Upload a CSV or XLSX file; its columns are matched by their headings',
    access,
    upload: { maxBytes: MAX_IMPORT_BYTES, tooLarge: fileTooLarge },
    body: importUpload,
    reply: importRun,
    status: 201,
    handle: (context, { body }) => storeImport(context, body.kind, body.file),
  }),
  route({
    method: 'GET',
    path: '/imports/:id',
    summary: 'Get an import, with its progress',
    access,
    params: idParams,
    reply: importRun,
    run: (tx, { params }) => findImport(tx, params.id),
  }),
  route({
    method: 'DELETE',
    path: '/imports/:id',
    summary: 'Delete an import that is not running; the records that it imported stay',
    access,
    params: idParams,
    run: (tx, { params }) => deleteImport(tx, params.id),
  }),
  route({
    method: 'POST',
    path: '/imports/:id/preview',
    summary: 'Start trying every row, with nothing kept',
    access,
    params: idParams,
    body: importOptions,
    reply: importRun,
    run: (tx, { params, body }) => startPass(tx, params.id, body),
  }),
  route({
    method: 'POST',
    path: '/imports/:id/start',
    summary: 'Start importing what was previewed',
    access,
    params: idParams,
    reply: importRun,
    run: (tx, { params }) => startPass(tx, params.id),
  }),
  route({
    method: 'GET',
    path: '/imports/:id/rows',
    summary: 'List each row’s result in the preview or the import',
    access,
    params: idParams,
    query: importRowQuery,
    reply: pageOf(importRow),
    run: (tx, { params, query }) => listImportRows(tx, params.id, query),
  }),
  fileRoute({
    method: 'GET',
    path: '/imports/:id/refused',
    summary: 'Download the refused rows, with their reasons',
    access,
    params: idParams,
    query: sheetQuery,
    serves: SHEET_TYPES,
    handle: (context, { params, query }) =>
      exportSheet(context, query.format, (moment) => refusedSheet(moment, params.id)),
  }),
];
