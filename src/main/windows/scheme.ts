import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, type ProtocolResponse } from 'electron';

const SCHEME = 'architrame';
/** For the campaign of a head start, which a message would take four times as long to carry. */
const CAMPAIGN_SCHEME = 'architrame-campaign';
export const CAMPAIGN_URL = `${CAMPAIGN_SCHEME}:first`;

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
const GM_POLICY = `${POLICY}; connect-src ${CAMPAIGN_SCHEME}:`;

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

/** Chromium's number for a missing file. */
const NOT_FOUND = { error: -6 };

const origin = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://app`;

export interface Served {
  /** The folder behind `architrame://pictures/`. */
  pictures: string | null;
  /** The file that the GM's window may fetch, once, for its head start. */
  campaign: string | null;
}

export const builtFile = (...path: string[]): string => join(app.getAppPath(), 'out', ...path);
export const pageUrl = (page: string): string => `${origin}/${page}.html`;
export const isOurPage = (url: string): boolean => url.startsWith(`${origin}/`);

export function registerSchemes(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
    { scheme: CAMPAIGN_SCHEME, privileges: { secure: true, supportFetchAPI: true, corsEnabled: true } },
  ]);
}

function answerTo(url: string, { pictures }: Served): ProtocolResponse | Promise<ProtocolResponse> {
  const { host, pathname } = new URL(url);
  const folder = host === 'app' ? builtFile('renderer') : host === 'pictures' && pictures;
  const mimeType = (host === 'app' ? PAGE_TYPES : PICTURE_TYPES)[extname(pathname)];
  if (!folder || !mimeType || !PLAIN_PATH.test(pathname)) return NOT_FOUND;
  const headers = {
    'content-security-policy': pathname === '/index.html' ? GM_POLICY : POLICY,
    'x-content-type-options': 'nosniff',
  };
  const found = (data: Buffer): ProtocolResponse => ({ data, mimeType, headers });
  const file = join(folder, pathname);
  // The app's own files are small and near. A picture may be neither.
  if (host !== 'app') return readFile(file).then(found, () => NOT_FOUND);
  return existsSync(file) ? found(readFileSync(file)) : NOT_FOUND;
}

/** `protocol.handle` is newer, but loads Node's fetch and streams each file through this thread: 100 ms a launch. */
export function serveFiles(): Served {
  const served: Served = { pictures: null, campaign: null };
  protocol.registerBufferProtocol(SCHEME, async ({ url }, respond) => respond(await answerTo(url, served)));
  protocol.registerFileProtocol(CAMPAIGN_SCHEME, (_request, respond) => {
    respond(
      served.campaign
        ? {
            path: served.campaign,
            headers: { 'content-type': 'application/octet-stream', 'access-control-allow-origin': origin },
          }
        : NOT_FOUND,
    );
    served.campaign = null;
  });
  return served;
}
