import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { AnyRequest, RequestReader } from "../admission.ts";
import { type Body, EMPTY_BODY, isJson, parsedBody } from "../body.ts";

/** What Express's and Fastify's requests have in common. */
export interface NodeRequest extends AnyRequest {
  readonly originalUrl: string;
  readonly headers: IncomingHttpHeaders;
  readonly body?: unknown;
}

/** Room for `{}` with some white space. */
const MAX_EMPTY_OBJECT_BYTES = 16;

/** Reads the requests of a framework that is built on `node:http` and parses bodies into `request.body`. */
export function nodeReader<Req extends NodeRequest>(streamOf: (request: Req) => IncomingMessage): RequestReader<Req> {
  return {
    target: (request) => request.originalUrl,
    header: (request, name) => request.headers[name] as string | undefined,
    body: (request) => readBody(request, streamOf(request)),
  };
}

function readBody(request: NodeRequest, stream: IncomingMessage): Body | Promise<Body> {
  const { body, headers } = request;
  const length = headers["content-length"];
  const unparsed = { value: body, whole: false };
  if (length === undefined) {
    if (stream.httpVersionMajor === 1 && headers["transfer-encoding"] === undefined) return EMPTY_BODY;
    if (!stream.readableDidRead) return isEmpty(stream).then((empty) => (empty ? EMPTY_BODY : unparsed));
  } else if (Number(length) === 0) return EMPTY_BODY;

  if (!stream.readableEnded) return unparsed;
  // Express 4's parsers leave `{}` on a request that they skip, which other middleware may then have read.
  const canBeEmptyObject = isJson(headers["content-type"]) && Number(length ?? 0) <= MAX_EMPTY_OBJECT_BYTES;
  return !canBeEmptyObject && isEmptyObject(body) ? unparsed : parsedBody(body, headers["content-type"]);
}

function isEmptyObject(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const _ in value) return false;
  return true;
}

/** A body of unstated length shows whether it has bytes only at its first chunk or its end. Nothing is consumed. */
async function isEmpty(stream: IncomingMessage): Promise<boolean> {
  if (!stream.complete && stream.readableLength === 0 && stream.readable) {
    await new Promise<void>((resolve) => {
      const done = (): void => {
        stream.off("readable", done).off("close", done);
        resolve();
      };
      stream.on("readable", done).on("close", done);
    });
  }
  return (stream.complete || stream.readableEnded) && stream.readableLength === 0 && !stream.readableDidRead;
}
