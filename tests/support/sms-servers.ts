import { once } from 'node:events';
import { createServer } from 'node:http';

/** Netgsm and Twilio on one loopback port. Set `next` to `[status, body]`, or to 'drop', for the next send but `skip`. */
export async function startSmsServers() {
  const state = {
    received: [],
    next: undefined,
    skip: 0,
    reports: new Map(),
    signIns: 0,
    token: undefined,
  };
  const basic = (credentials) => `Basic ${Buffer.from(credentials).toString('base64')}`;
  const taken = (provider, id, fields) => state.received.push({ provider, id, ...fields });

  function netgsm({ url, headers }, text) {
    if (headers.authorization !== basic('8500000000:net-secret'))
      return [406, { code: '30', description: 'Check the usercode-password information' }];
    const body = JSON.parse(text);
    if (url === '/sms/rest/v2/report') {
      return [
        200,
        {
          code: '00',
          jobs: body.jobids.map((jobid) => ({ jobid, status: state.reports.get(jobid) ?? 0 })),
        },
      ];
    }
    if (body.msgheader !== 'KERVAN') return [406, { code: '40' }];
    if (body.messages[0].msg.replace(/[çğışĞİŞ]/g, '..').length > 883) return [406, { code: '20' }];
    // Longer than a number holds exactly.
    const jobid = `1737721594260560513780${state.received.length}`;
    taken('netgsm', jobid, body);
    return [200, { code: '00', jobid, description: 'queued' }];
  }

  function netgsmV3({ url, headers }, text) {
    const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
    const body = text && JSON.parse(text);
    if (pathname === '/auth/v3/token') {
      if (body.username !== '8500000000' || body.password !== 'net-secret' || body.scope !== 'sms')
        return [401, { code: 'invalid_credentials' }];
      return [
        200,
        { access_token: (state.token = `token-${++state.signIns}`), expires_in: 86_400 },
      ];
    }
    if (headers.authorization !== `Bearer ${state.token}`)
      return [401, { code: 'UNAUTHENTICATED' }];
    if (pathname === '/sms/v3/report') {
      const reports = searchParams
        .get('jobIds')
        .split(',')
        .map((jobId) => ({ jobId, status: 'PENDING', ...state.reports.get(jobId) }));
      return [200, { reports }];
    }
    const [{ text: message, recipient }] = body.messages;
    const reason =
      (!/^(90\d{10}|-\d{9,17})$/.test(recipient) && 'INVALID_RECIPIENT') ||
      (message.length > 391 && 'MESSAGE_TOO_LONG');
    if (reason) return [422, { code: 'NO_DELIVERABLE_MESSAGES', rejectedItems: [{ reason }] }];
    const jobId = `1793099129746123450628${state.received.length}`;
    taken('netgsm', jobId, body);
    return [202, { jobId, status: 'QUEUED', accepted: 1 }];
  }

  function providerAt(url) {
    if (url.includes('/v3/')) return netgsmV3;
    return url.startsWith('/sms/') ? netgsm : twilio;
  }

  function twilio({ url, method, headers }, text) {
    if (headers.authorization !== basic('ACtest:twilio-secret'))
      return [401, { code: 20003, message: 'Authenticate' }];
    if (method === 'GET') {
      const sid = /Messages\/(\w+)\.json$/.exec(url)[1];
      return [200, { sid, status: 'sent', ...state.reports.get(sid) }];
    }
    const sid = `SM${state.received.length}`;
    taken('twilio', sid, { url, ...Object.fromEntries(new URLSearchParams(text)) });
    return [201, { sid, status: 'queued' }];
  }

  const server = createServer(async (request, response) => {
    const text = Buffer.concat(await request.toArray()).toString();
    const isSend = /send$|Messages\.json$/.test(request.url);
    const planned = isSend && state.skip-- <= 0 ? state.next : undefined;
    if (planned) state.next = undefined;
    if (planned === 'drop') return request.socket.destroy();
    const [status, body] = planned ?? providerAt(request.url)(request, text);
    response
      .writeHead(status, { 'content-type': 'application/json', connection: 'close' })
      .end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  const settings = {
    NETGSM_URL: url,
    NETGSM_USER: '8500000000',
    NETGSM_PASSWORD: 'net-secret',
    NETGSM_HEADER: 'KERVAN',
    TWILIO_URL: url,
    TWILIO_ACCOUNT_SID: 'ACtest',
    TWILIO_AUTH_TOKEN: 'twilio-secret',
    TWILIO_FROM: '+15005550006',
  };
  return Object.assign(state, {
    settings,
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}
