import { serveOnLoopback } from '../../support/loopback';

/** GetYourGuide's and Viator's ends of Kervan's pushes. After `forget`, each path fails once. */
export async function serveResellers() {
  let heard;
  const failed = new Set();
  function forget() {
    failed.clear();
    const before = heard;
    heard = { vacancies: {}, redeemed: new Set(), notified: new Set() };
    return before;
  }
  forget();

  const server = await serveOnLoopback(({ url }, text) => {
    if (!failed.has(url)) {
      failed.add(url);
      return url === '/v2/notification/events' ? 'drop' : [503, ''];
    }
    const { data, startDate, endDate } = JSON.parse(text);
    if (url === '/v2/notification/events') heard.notified.add(`${startDate} to ${endDate}`);
    else if (url === '/1/redeem-booking') heard.redeemed.add(data.gygBookingReference);
    else
      for (const { dateTime, vacancies } of data.availabilities)
        heard.vacancies[dateTime.slice(0, 10)] = vacancies;
    return [200, { data: {} }];
  });
  return {
    ...server,
    settings: { GETYOURGUIDE_URL: server.url, VIATOR_URL: server.url },
    /** Gives what was heard since the last time. */
    forget,
  };
}
