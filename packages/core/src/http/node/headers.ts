import { OutgoingMessage, type ServerResponse } from "node:http";
import type { HeaderInit } from "../response.ts";

const HEADER_METHODS = [
  ...["setHeader", "setHeaders", "appendHeader", "removeHeader"],
  ...["getHeader", "getHeaders", "getHeaderNames", "hasHeader"],
] as const;

export function setHeaders(res: OutgoingMessage, headers: HeaderInit): void {
  for (const name in headers) {
    const value = headers[name];
    if (value !== undefined && value !== res.getHeader(name)) res.setHeader(name, value);
  }
}

export function replaceHeaders(res: ServerResponse, headers: HeaderInit): void {
  for (const name of res.getHeaderNames()) if (headers[name] === undefined) res.removeHeader(name);
  setHeaders(res, headers);
}

/** `writeHead` also takes names and values as one list, flat or in pairs, in which a name may repeat. */
export function setHeaderList(res: ServerResponse, list: (string | string[])[]): void {
  const flat = list.every(Array.isArray) ? list.flat() : list;
  for (let index = 0; index < flat.length; index += 2) res.removeHeader(flat[index] as string);
  for (let index = 0; index < flat.length; index += 2)
    res.appendHeader(flat[index] as string, flat[index + 1] as string);
}

/** Gives a response that has been sent a set of headers that can still be changed, and that go nowhere. */
export function detachHeaders(res: ServerResponse, headers: HeaderInit): void {
  const detached = new OutgoingMessage();
  setHeaders(detached, headers);
  for (const name of HEADER_METHODS) Reflect.set(res, name, Reflect.get(detached, name).bind(detached));
}
