import {
  newPageInput,
  pageInput,
  pageQuery,
  sitePage,
} from '../../../../shared/channels/pages/schemas';
import { actionRoutes, historyRoute, recordRoutes } from '../../../platform/http/record-routes';
import { createPage, deletePage, pageMachine, updatePage } from './edit-page';
import { getPage, listPages } from './queries';

const routes = recordRoutes('/pages', 'Page', sitePage, getPage);

export const pageRoutes = [
  routes.list('List the pages of websites', pageQuery, sitePage, listPages),
  routes.create('Add a page to a website, as a draft', newPageInput, createPage),
  routes.get('Get a page'),
  routes.update('Edit a page', pageInput, updatePage),
  routes.delete('Delete a page', deletePage),
  ...actionRoutes('/pages', pageMachine, sitePage, getPage),
  historyRoute('/pages', 'Page', getPage),
];
