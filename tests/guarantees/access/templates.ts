import { MANAGERS, open } from '../support/expectations';

const path = '/templates/:channel/:type/:locale';
const params = { channel: 'EMAIL', type: 'reservation_reminder', locale: 'PL' };
const body = { subject: 'Do zobaczenia', body: 'Cześć {{ name }}' };

export const access = {
  'GET /templates': open(MANAGERS),
  [`GET ${path}`]: open(MANAGERS, { params }),
  [`PUT ${path}`]: open(MANAGERS, { params, body: { ...body, version: null } }),
  [`DELETE ${path}`]: open(MANAGERS, { params }),
  [`POST ${path}/preview`]: open(MANAGERS, { params, body }),
  [`POST ${path}/trial`]: open(MANAGERS, { params, body }),
};
