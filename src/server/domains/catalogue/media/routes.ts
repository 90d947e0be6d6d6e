import { idParams, pageOf, wholePage } from '../../../../shared/api';
import { imageTooLarge } from '../../../../shared/catalogue/media/messages';
import {
  imageInput,
  imageParams,
  MAX_IMAGE_BYTES,
  mediaInput,
  mediaItem,
  mediaParams,
  moveInput,
  videoInput,
} from '../../../../shared/catalogue/media/schemas';
import { fileRoute, route, type Route } from '../../../platform/http/route';
import { addVideo, uploadImage } from './add-media';
import { deleteItem, lockItem, moveItem, updateItem } from './edit-media';
import { readImage } from './files';
import { FORMATS } from './formats';
import type { MediaOwner } from './owner';
import { mediaOf, presentMedia } from './queries';

export const imageRoutes = [
  fileRoute({
    method: 'GET',
    path: '/images/:id/:size',
    summary: 'Get an uploaded image, at an address that its media item gives',
    access: 'public',
    params: imageParams,
    serves: Object.values(FORMATS).map(({ contentType }) => contentType),
    handle: (context, { params }) => readImage(context, params.id, params.size),
  }),
];

/** The routes under `{ownerPath}/:id/media`. */
export function mediaRoutes(ownerPath: string, owner: MediaOwner): Route[] {
  const path = `${ownerPath}/:id/media`;
  const access = ['update', owner.subject] as const;

  return [
    route({
      method: 'GET',
      path,
      summary: 'List the images and videos, in order',
      access: ['read', owner.subject],
      params: idParams,
      reply: pageOf(mediaItem),
      async run(tx, { params }) {
        await owner.find(tx, params.id);
        return wholePage((await mediaOf(tx, params.id)).map(presentMedia));
      },
    }),
    route({
      method: 'POST',
      path,
      summary: 'Upload an image',
      access,
      params: idParams,
      upload: { maxBytes: MAX_IMAGE_BYTES, tooLarge: imageTooLarge },
      body: imageInput,
      reply: mediaItem,
      status: 201,
      handle: (context, { params, body }) =>
        uploadImage(context, owner, params.id, body).then(presentMedia),
    }),
    route({
      method: 'POST',
      path: `${path}/videos`,
      summary: 'Add a video by its link',
      access,
      params: idParams,
      body: videoInput,
      reply: mediaItem,
      status: 201,
      run: (tx, { params, body }) => addVideo(tx, owner, params.id, body).then(presentMedia),
    }),
    route({
      method: 'PUT',
      path: `${path}/:mediaId`,
      summary: 'Edit the type and the alt text of an image or a video',
      access,
      params: mediaParams,
      body: mediaInput,
      reply: mediaItem,
      run: async (tx, { params, body }) =>
        presentMedia(await updateItem(tx, await lockItem(tx, owner, params), body)),
    }),
    route({
      method: 'POST',
      path: `${path}/:mediaId/main`,
      summary: 'Make this the main image or video; the former one joins the gallery',
      access,
      params: mediaParams,
      reply: mediaItem,
      run: async (tx, { params }) =>
        presentMedia(await updateItem(tx, await lockItem(tx, owner, params), { type: 'MAIN' })),
    }),
    route({
      method: 'POST',
      path: `${path}/:mediaId/move`,
      summary: 'Move an image or a video to another place in the order',
      access,
      params: mediaParams,
      body: moveInput,
      reply: pageOf(mediaItem),
      async run(tx, { params, body }) {
        await moveItem(tx, await lockItem(tx, owner, params), body.ordinal);
        return wholePage((await mediaOf(tx, params.id)).map(presentMedia));
      },
    }),
    route({
      method: 'DELETE',
      path: `${path}/:mediaId`,
      summary: 'Delete an image or a video',
      access,
      params: mediaParams,
      run: async (tx, { params }) => deleteItem(tx, await lockItem(tx, owner, params)),
    }),
  ];
}
