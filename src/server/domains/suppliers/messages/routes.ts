import { z } from 'zod';
import { idParams, pageFields, pageOf } from '../../../../shared/api';
import {
  attachmentInput,
  attachmentTooLarge,
  MAX_ATTACHMENT_BYTES,
  messageInput,
  readInput,
  thread,
  threadMessage,
  threadQuery,
} from '../../../../shared/suppliers/messages/schemas';
import { fileRoute, route } from '../../../platform/http/route';
import { PRIVATE_FILE_TYPES } from '../private-files/private-files';
import { postAttachment, readAttachment } from './attachments';
import { markThreadRead, postMessage } from './post';
import { listMessages, listThreads } from './queries';

const path = '/organizations/:id/messages';

export const messageRoutes = [
  route({
    method: 'GET',
    path: '/threads',
    summary: 'List the organizations that have messages, with how many are unread',
    access: ['read', 'Message'],
    query: threadQuery,
    reply: pageOf(thread),
    run: (tx, { query }) => listThreads(tx, query),
  }),
  route({
    method: 'GET',
    path,
    summary: 'List an organization’s messages, newest first',
    access: ['read', 'Message'],
    params: idParams,
    query: z.strictObject(pageFields),
    reply: pageOf(threadMessage),
    run: (tx, { params, query }) => listMessages(tx, params.id, query),
  }),
  route({
    method: 'POST',
    path,
    summary: 'Write a message, or a note for admins',
    access: ['create', 'Message'],
    params: idParams,
    body: messageInput,
    reply: threadMessage,
    status: 201,
    run: (tx, { params, body: { type, text } }) =>
      postMessage(tx, params.id, { type, data: { text } }),
  }),
  route({
    method: 'POST',
    path: `${path}/attachments`,
    summary: 'Write a message or a note that has a file',
    access: ['create', 'Message'],
    params: idParams,
    upload: { maxBytes: MAX_ATTACHMENT_BYTES, tooLarge: attachmentTooLarge },
    body: attachmentInput,
    reply: threadMessage,
    status: 201,
    handle: (context, { params, body }) => postAttachment(context, params.id, body),
  }),
  route({
    method: 'POST',
    path: `${path}/read`,
    summary: 'Mark the other side’s messages as read',
    access: ['read', 'Message'],
    params: idParams,
    body: readInput,
    run: (tx, { params, body }) => markThreadRead(tx, params.id, body.upTo),
  }),
  fileRoute({
    method: 'GET',
    path: '/messages/:id/attachment',
    summary: 'Download a message’s file',
    access: ['read', 'Message'],
    params: idParams,
    serves: PRIVATE_FILE_TYPES,
    handle: (context, { params }) => readAttachment(context, params.id),
  }),
];
