import { idParams } from '../../../../shared/api';
import {
  lineQuery,
  widget,
  widgetInput,
  widgetLine,
} from '../../../../shared/channels/widgets/schemas';
import { route } from '../../../platform/http/route';
import { lineOf } from './line';
import { getWidget, setWidget } from './settings';

const own = { path: '/organizations/:id/widget', params: idParams, scope: 'unrestricted' } as const;

export const widgetRoutes = [
  route({
    ...own,
    method: 'GET',
    summary: 'Read which sites may show the widget, and which website sells through it',
    access: ['read', 'Widget'],
    reply: widget,
    run: (tx, { params }) => getWidget(tx, params.id),
  }),
  route({
    ...own,
    method: 'PUT',
    summary: 'Set which sites may show the widget, and which website sells through it',
    access: ['update', 'Widget'],
    body: widgetInput,
    reply: widget,
    async run(tx, { params, body }) {
      await setWidget(tx, params.id, body);
      return getWidget(tx, params.id);
    },
  }),
  route({
    ...own,
    method: 'GET',
    path: `${own.path}/line`,
    summary: 'Get the line of HTML that shows a product’s calendar on those sites',
    access: ['read', 'Widget'],
    query: lineQuery,
    reply: widgetLine,
    run: (tx, { params, query }) => lineOf(tx, params.id, query),
  }),
];
