import { idParams, pageOf } from '../../../../shared/api';
import {
  newPageInput,
  pageInput,
  pageQuery,
  sitePage,
} from '../../../../shared/channels/pages/schemas';
import { actionRoutes, historyRoute } from '../../../platform/http/record-routes';
import { route } from '../../../platform/http/route';
import { createPage, deletePage, pageMachine, updatePage } from './edit-page';
import { getPage, listPages } from './queries';

export const pageRoutes = [
  route({
    method: 'GET',
    path: '/pages',
    summary: 'List the pages of websites',
    access: ['read', 'Page'],
    query: pageQuery,
    reply: pageOf(sitePage),
    run: (tx, { query }) => listPages(tx, query),
  }),
  route({
    method: 'POST',
    path: '/pages',
    summary: 'Add a page to a website, as a draft',
    access: ['create', 'Page'],
    body: newPageInput,
    reply: sitePage,
    status: 201,
    run: async (tx, { body }) => getPage(tx, await createPage(tx, body)),
  }),
  route({
    method: 'GET',
    path: '/pages/:id',
    summary: 'Get a page',
    access: ['read', 'Page'],
    params: idParams,
    reply: sitePage,
    run: (tx, { params }) => getPage(tx, params.id),
  }),
  route({
    method: 'PUT',
    path: '/pages/:id',
    summary: 'Edit a page',
    access: ['update', 'Page'],
    params: idParams,
    body: pageInput,
    reply: sitePage,
    async run(tx, { params, body }) {
      await updatePage(tx, params.id, body);
      return getPage(tx, params.id);
    },
  }),
  route({
    method: 'DELETE',
    path: '/pages/:id',
    summary: 'Delete a page',
    access: ['delete', 'Page'],
    params: idParams,
    run: (tx, { params }) => deletePage(tx, params.id),
  }),
  ...actionRoutes('/pages', pageMachine, sitePage, getPage),
  historyRoute('/pages', 'Page', getPage),
];
