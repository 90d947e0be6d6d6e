import sharp from 'sharp';
import { uploadImage } from '../domains/catalogue/media/add-media';
import type { MediaOwner } from '../domains/catalogue/media/owner';
import type { Context } from '../platform/context';

const WIDTH = 1200;
const HEIGHT = 800;

/** The top and the bottom of the sky, the sun, the far land and the near land. */
const LIGHTS = {
  dawn: ['#5b7db1', '#ffd6a0', '#fff3d0', '#d59a78', '#9a5f4d'],
  noon: ['#3f97d6', '#d5f0f7', '#fffbe6', '#8db596', '#4f8361'],
  dusk: ['#3b2f6b', '#f59e6b', '#ffe2a8', '#7c5075', '#3a2b4d'],
} as const;

const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');
const at = (x: number, y: number, size: number, shape: string): string =>
  `<g transform="translate(${x} ${y}) scale(${size})">${shape}</g>`;

/** Laid over a round shape, it lights the side that faces the sun. */
const SHADE = `<linearGradient id="shade"><stop stop-color="#fff" stop-opacity=".3"/><stop offset=".45" stop-opacity="0"/><stop offset="1" stop-color="#201030" stop-opacity=".42"/></linearGradient>`;
const shaded = (outline: string, colour: string, pattern = ''): string =>
  `<path d="${outline}" fill="${colour}"/>${pattern}<path d="${outline}" fill="url(#shade)"/>`;

function balloon(colour: string): string {
  const stripes = `<path d="M0-90c58 6 66 84 12 168h-24C-66-6-58-84 0-90z" fill="#fff4dc"/><path d="M0-90c24 14 30 84 5 168H-5C-30-6-24-76 0-90z" fill="${colour}"/>`;
  return `${shaded('M0-90c56 0 80 44 68 88C58 32 24 58 16 78h-32C-24 58-58 32-68-2-80-46-56-90 0-90z', colour, stripes)}
    <path d="M-15 78l6 14M15 78l-6 14" stroke="#5d3a28"/><path d="M-10 91h20l-2 14H-8z" fill="#5d3a28"/>`;
}

const CHIMNEY = `${shaded('M-66 0Q-30-70-17-190h34Q30-70 66 0z', '#e8c39e')}${shaded('M-32-184Q-14-226 0-232q14 6 32 48Q0-174-32-184z', '#7a5240')}
  <path d="M-9-42v-22a9 9 0 0 1 18 0v22zM-2-112v-10a5 5 0 0 1 10 0v10z" fill="#5a392c"/>`;
const CLOUD =
  '<path d="M-130 0a34 34 0 0 1 50-26 52 52 0 0 1 98-12 40 40 0 0 1 64 14A30 30 0 0 1 130 0z" fill="#fff" opacity=".35"/>';

const sea = `<path d="M0 560h1200v240H0z" fill="#27a3b8"/><path d="M0 630q150-18 300 0t300 0 300 0 300 0v170H0z" fill="#1b8fa6"/>
  <path d="M0 710q150 26 300 0t300 0 300 0 300 0v90H0z" fill="#12708a"/>
  ${repeat(16, (index) => `<path d="M${(index * 331) % 1140} ${578 + index * 13}h${30 + index * 4}" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".3"/>`)}`;

const MOTIFS = {
  balloons: () =>
    repeat(9, (index) => at(60 + index * 140, 810, 0.45 + ((index * 7) % 5) / 11, CHIMNEY)) +
    at(590, 440, 0.28, balloon('#d6453d')) +
    at(1110, 210, 0.34, balloon('#2f6fb5')) +
    at(780, 310, 1.6, balloon('#d6453d')) +
    at(430, 310, 0.9, balloon('#137f7d')) +
    at(1020, 400, 0.6, balloon('#f0a52b')) +
    at(180, 230, 0.5, balloon('#7a4fa3')),
  chimneys: () =>
    repeat(7, (index) => at(30 + index * 195, 700, 0.8 + ((index * 3) % 4) / 6, CHIMNEY)) +
    '<path d="M0 680q300-30 600 5t600-10v125H0z" fill="#b98a68"/>' +
    repeat(5, (index) => at(140 + index * 235, 810, 1.5 + ((index * 7) % 5) / 4, CHIMNEY)),
  boat: () =>
    sea +
    at(
      600,
      600,
      1.5,
      '<path d="M-170-20h350l-50 60h-260z" fill="#7a4325"/><path d="M0-260V-30h-140zM14-220L150-30H14z" fill="#fffaf0"/><path d="M3-270h8v250H3z" fill="#4a2a18"/>',
    ),
  columns: () =>
    at(
      600,
      720,
      1,
      `<path d="M-330-330L0-450l330 120zM-320-320h640v34h-640zM-350-20h700v50h-700z" fill="#f3e6cd"/>${repeat(7, (index) => `<path d="M${index * 92 - 298}-280h44v254h-44z" fill="#e6d3b1"/>`)}`,
    ),
  domes: () =>
    sea +
    at(
      600,
      570,
      1,
      `<g fill="#2e2442"><path d="M-260 0v-110h520V0zM-140-110a140 140 0 0 1 280 0zM-240-110a60 60 0 0 1 120 0zM120-110a60 60 0 0 1 120 0z"/>${repeat(2, (index) => `<path d="M${index * 640 - 332} 0v-300l12-70 12 70V0z"/>`)}</g>`,
    ),
  glider: () =>
    sea +
    at(
      620,
      260,
      1.6,
      '<path d="M-130 0Q0-110 130 0 0-50-130 0z" fill="#e0483c"/><path d="M-120-2L0 120 120-2M-45-24L0 120 45-24" fill="none" stroke="#333"/><circle cy="128" r="12" fill="#263238"/>',
    ),
  van: () =>
    '<path d="M0 680h1200v120H0z" fill="#41464d"/>' +
    at(
      600,
      680,
      1.5,
      `<path d="M-190 0v-130q0-20 20-20h250l110 80V0z" fill="#fafafa"/>${repeat(3, (index) => `<path d="M${index * 85 - 168}-130h70v52h-70z" fill="#37586b"/>`)}<circle cx="-110" r="32"/><circle cx="115" r="32"/>`,
    ),
  pots: () =>
    repeat(3, (index) =>
      at(
        330 + index * 270,
        760,
        2 - Math.abs(index - 1) * 0.6,
        '<path d="M-34 0c-60-70-50-130 10-160v-30l-12-14h72l-12 14v30C84-130 94-70 34 0z" fill="#b5532f"/><path d="M-66-100H66v16H-66z" fill="#f3e6cd"/>',
      ),
    ),
  city: () =>
    `<g fill="#2f3447">${repeat(12, (index) => `<path d="M${index * 100} 800V${520 + ((index * 53) % 130)}h92V800z"/>`)}<path d="M786 800l10-690h8l10 690z"/><circle cx="800" cy="290" r="40"/></g>`,
} satisfies Record<string, () => string>;

export type Scene = [motif: keyof typeof MOTIFS, light: keyof typeof LIGHTS, alt: string];

/** The demo draws its own pictures, so it needs no photos and no network. */
async function draw([motif, light]: Scene): Promise<File> {
  const [high, low, sun, far, near] = LIGHTS[light];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <linearGradient id="sky" x2="0" y2="0.75"><stop stop-color="${high}"/><stop offset="1" stop-color="${low}"/></linearGradient>
    <rect width="${WIDTH}" height="${HEIGHT}" fill="url(#sky)"/>
    ${SHADE}<radialGradient id="glow"><stop offset=".15" stop-color="${sun}" stop-opacity=".8"/><stop offset="1" stop-color="${sun}" stop-opacity="0"/></radialGradient>
    ${at(280, light === 'noon' ? 170 : 420, 1, `<circle r="330" fill="url(#glow)"/><circle r="62" fill="${sun}"/>`)}
    ${at(560, 150, 0.9, CLOUD)}${at(1010, 290, 1.2, CLOUD)}${at(90, 310, 0.7, CLOUD)}
    <path d="M0 500l130-50 120 36 190-80 170 70 150-40 210-66 230 110v320H0z" fill="${far}" opacity=".5"/>
    <path d="M0 520q200-90 420-20t400-40 380 30v310H0z" fill="${far}"/>
    <path d="M0 660q260-90 560-20t640-50v210H0z" fill="${near}"/>${MOTIFS[motif]()}</svg>`;
  const jpeg = await sharp(Buffer.from(svg)).jpeg({ quality: 92 }).toBuffer();
  return new File([new Uint8Array(jpeg)], `demo-${motif}-${light}.jpg`);
}

export async function addPictures(
  context: Context,
  owner: MediaOwner,
  ownerId: string,
  scenes: Scene[],
): Promise<void> {
  for (const scene of scenes)
    await uploadImage(context, owner, ownerId, { file: await draw(scene), alt: scene[2] });
}
