import { request } from 'node:http';
import { text } from 'node:stream/consumers';

let count = 0;

export function pageOf(websiteId, fields = {}) {
  return {
    websiteId,
    slug: `page-${++count}`,
    content: { EN: { name: 'A page', body: '<p>Text</p>' } },
    ...fields,
  };
}

export function siteOf(fields = {}) {
  return { name: 'Göreme Tours', slug: `site-${++count}`, ...fields };
}

export function setOf(fields = {}) {
  return { code: `SET${++count}`, content: { EN: { name: `Set ${count}` } }, ...fields };
}

export async function addLegalPages(client, { id }) {
  for (const kind of ['TERMS', 'PRIVACY']) {
    const page = await client.post('/pages', pageOf(id, { kind, slug: kind.toLowerCase() }));
    await client.post(`/pages/${page.id}/publish`);
  }
}

export async function goLive(client, site) {
  await addLegalPages(client, site);
  return client.post(`/websites/${site.id}/publish`);
}

export async function addLiveSite(supplier, fields?) {
  return goLive(supplier, await supplier.post('/websites', siteOf(fields)));
}

export async function openMarketplace(admin) {
  return goLive(admin, (await admin.get('/websites', { q: 'marketplace' })).items[0]);
}

export async function editSite(client, { id }, changes) {
  const { name, slug, domain, version } = await client.get(`/websites/${id}`);
  return client.put(`/websites/${id}`, { name, slug, domain, version, ...changes });
}

/** For an installation whose visitors each have an address of their own. */
export const BEHIND_PROXY = { settings: { TRUST_PROXY: '127.0.0.1' } };

/** An address of its own, for visitors who share a network: `visitorOf(kervan, newNetwork())`. */
export function newNetwork() {
  return { 'x-forwarded-for': `2001:db8:${(++count).toString(16)}::1` };
}

/** A browser without script, which keeps its cookies. Whatever host it names, it only ever connects to this Kervan. */
export function visitorOf(kervan, headers = {}) {
  const network = newNetwork();
  const cookies = new Map();

  async function send(target, form?) {
    const { pathname, search } = new URL(target, kervan.url);
    const response = await new Promise((resolve, reject) => {
      const options = {
        method: form ? 'POST' : 'GET',
        headers: {
          ...network,
          ...(cookies.size > 0 && { cookie: [...cookies.values()].join('; ') }),
          ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
          ...headers,
        },
      };
      request(kervan.url + pathname + search, options, resolve)
        .on('error', reject)
        .end(form && String(new URLSearchParams(form)));
    });
    const html = await text(response);
    for (const each of response.headers['set-cookie'] ?? [])
      cookies.set(each.split('=')[0], each.split(';')[0]);
    if ([301, 303].includes(response.statusCode)) return send(response.headers.location);
    const hidden = (action) => {
      const own = html
        .split('<form')
        .find((each) => each.includes(`name="action" value="${action}"`));
      return Object.fromEntries(
        [...own.matchAll(/type="hidden" name="(\w+)" value="(\w+)"/g)].map((match) =>
          match.slice(1),
        ),
      );
    };
    return {
      status: response.statusCode,
      headers: response.headers,
      path: pathname,
      html,
      heading: /<h1>(.*?)<\/h1>/.exec(html)?.[1],
      alert: /role="alert"[^>]*>(.*?)</.exec(html)?.[1],
      submit: (action, values?) => send(pathname, { ...hidden(action), ...values }),
    };
  }

  return {
    open: (target) => send(target),
    post: send,
    hold: (site, tour, choices?, date = '2027-05-14') =>
      send(`${site.url}/en/products/${tour.id}?package=${tour.packageId}&date=${date}`, {
        time: '06:00',
        ADULT: 2,
        ...choices,
      }),
  };
}

/** The products that a page lists, in its order, each with the words of its card. */
export function cardsIn(html) {
  return [...html.matchAll(/<li data-id="([\w-]+)"><a href="([^"]+)"(.*?)<\/li>/g)].map(
    ([, id, href, card]) => ({
      id,
      href,
      name: /<h3>(.*?)<\/h3>/.exec(card)[1],
      text: `<${card}`
        .replaceAll(/<[^>]*>/g, ' ')
        .replaceAll(/\s+/g, ' ')
        .trim(),
    }),
  );
}

export const GUEST = {
  'contact.name': 'Jürgen Weiß',
  'contact.email': 'juergen@example.test',
  terms: '1',
};

/** The links to a private page that a mail server has received for an address, oldest first. */
export async function linksMailedTo(kervan, mailbox, recipient, page = 'book') {
  await kervan.settled();
  const link = new RegExp(`http\\S+/${page}/\\S+`);
  return mailbox.received
    .filter(({ to }) => to.includes(recipient))
    .flatMap(({ raw }) => link.exec(raw.replaceAll('=\r\n', '')) ?? []);
}

/** Opens the newest link that confirms a booking, in another browser, and presses its button. */
export async function confirmByMail(kervan, mailbox, recipient) {
  const link = (await linksMailedTo(kervan, mailbox, recipient)).at(-1);
  return (await visitorOf(kervan).open(link)).submit('confirm');
}

/** The last link that was e-mailed to an address. */
export async function linkSentTo(kervan, recipient) {
  const [{ body }] = await kervan.sql(
    'select body from outbox where recipient = $1 order by created_at desc, kind desc limit 1',
    [recipient],
  );
  return /http\S+\/s\/_\S+/.exec(body)[0];
}
