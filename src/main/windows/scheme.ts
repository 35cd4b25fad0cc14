import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, type Session } from 'electron';

const SCHEME = 'architrame';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  `img-src 'self' ${SCHEME}://pictures data: blob:`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const PICTURE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
};

const PAGE_TYPES: Record<string, string> = {
  ...PICTURE_TYPES,
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** No step of such a path can be `..`. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

const origin = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://app`;

export interface Served {
  /** The file behind each name of `architrame://pictures/`. */
  pictures: ((name: string) => string) | null;
  /** A picture that is made when it is asked for, or null for one that is a file. */
  made: (name: string) => Promise<Uint8Array | null> | null;
}

const served: Served = { pictures: null, made: () => null };

export const builtFile = (...path: string[]): string => join(app.getAppPath(), 'out', ...path);
export const pageUrl = (page: string): string => `${origin}/${page}.html`;
export const isOurPage = (url: string): boolean => url.startsWith(`${origin}/`);

export function registerSchemes(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function answerTo(url: string, allows: (picture: string) => boolean): Promise<Response> {
  const { host, pathname } = new URL(url);
  const name = pathname.slice(1);
  const pathOf =
    host === 'app'
      ? (path: string) => builtFile('renderer', path)
      : host === 'pictures' && allows(name) && served.pictures;
  const mimeType = (host === 'app' ? PAGE_TYPES : PICTURE_TYPES)[extname(pathname)];
  if (!pathOf || !mimeType || !PLAIN_PATH.test(pathname)) return Response.error();
  const headers = {
    'content-type': mimeType,
    'content-security-policy': POLICY,
    'x-content-type-options': 'nosniff',
  };
  const made = host === 'pictures' ? served.made(name) : null;
  const bytes = await (made ?? readFile(pathOf(name))).catch(() => null);
  return bytes ? new Response(bytes as Buffer<ArrayBuffer>, { headers }) : Response.error();
}

export function serveFiles(): Served {
  protocol.handle(SCHEME, ({ url }) => answerTo(url, () => true));
  return served;
}

/** Gives the pages of another session the app's own files, and only some pictures. */
export function serveOnly(session: Session, allows: (picture: string) => boolean): void {
  if (session.protocol.isProtocolHandled(SCHEME)) session.protocol.unhandle(SCHEME);
  session.protocol.handle(SCHEME, ({ url }) => answerTo(url, allows));
}
