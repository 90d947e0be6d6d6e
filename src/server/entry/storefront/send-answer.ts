import type { FastifyReply } from 'fastify';
import { renderPage } from '../../../storefront/frame';
import type { Site } from '../../../storefront/site';
import { sendFile } from '../../platform/http/files';
import { allowFormsAnywhere, allowFramingBy } from '../../platform/http/server';
import { ASSETS } from './assets';
import type { Answer } from './visit';

/** The frame of a page that belongs to no website. Its styles are served under any key. */
export const NO_SITE: Omit<Site, 'locale'> = {
  name: 'Kervan',
  color: '#0b6b6b',
  logo: null,
  licenseNumber: null,
  locales: [],
  url: '',
  base: '/s/_',
  pages: [],
  mode: 'OFFLINE',
};

export function sendAnswer(
  reply: FastifyReply,
  site: Site,
  path: string,
  answer: Answer,
): FastifyReply {
  if ('file' in answer) return sendFile(reply, answer.file);
  reply.header('cache-control', 'no-store');
  if ('redirect' in answer) return reply.redirect(answer.redirect, answer.isPermanent ? 301 : 303);
  if ('text' in answer)
    return reply
      .status(answer.status ?? 200)
      .type('text/plain')
      .send(answer.text);
  if ('html' in answer) {
    allowFramingBy(reply, answer.framedBy);
    return reply.type('text/html; charset=utf-8').send(answer.html);
  }
  if (answer.leaves) allowFormsAnywhere(reply);
  const assets = { 'site.css': ASSETS['site.css'].hash, 'site.js': ASSETS['site.js'].hash };
  return reply
    .status(answer.status ?? 200)
    .type('text/html; charset=utf-8')
    .send(renderPage({ ...site, ...answer.site }, { page: answer, path, assets }));
}
