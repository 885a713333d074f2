import type { Operation, Orpheus } from "@orpheus/core";
import * as http from "@orpheus/core/http";
import type { NextFunction, Request, Response } from "express";
import { bodyOf } from "./body.ts";

declare global {
  namespace Express {
    interface Request {
      /** Set while the handler runs under `idempotent()`; absent on a request that was let through. */
      idempotency?: http.Idempotency;
    }
  }
}

export type RouteOptions<In, Value> = http.RouteOptions<Request, Response, In, Value>;
export type IdempotentOptions = http.IdempotentOptions<Request, Response>;

/** Generic, because a plain `RequestHandler` would widen `req.params` for the handlers mounted after it. */
export type Middleware = <Params>(req: Request<Params>, res: Response, next: NextFunction) => void;

const reader = http.nodeReader<Request>((req) => req, bodyOf);

/** Answers a route with an operation. Mount it after the body parser and authorization. */
export function route<In, Value>(
  operation: Operation<In, Value>,
  options: NoInfer<RouteOptions<In, Value>>,
): Middleware {
  const serve = http.serveRoute(reader, operation, options);
  return (req, res, next) => {
    serve(req as Request, res)
      .then((response) => (response ? http.sendResponse(res, response) : next()))
      .catch(next);
  };
}

/** Runs the handlers after it once for each key, and replays their response to retries. */
export function idempotent(orpheus: Orpheus, options: IdempotentOptions): Middleware {
  const serve = http.nodeIdempotent(reader, orpheus, options);
  return (req, res, next) => {
    toDictionary(res, "sendDate");
    toDictionary(req, "upgrade");
    void serve(req as Request, res, res, next);
  };
}

/**
 * Express swaps each request's and response's prototype, after which V8 builds a new hidden class for every property
 * that is added. Deleting one and putting it back makes the object a dictionary, where adding is cheap.
 */
function toDictionary(object: object, property: string): void {
  const value: unknown = Reflect.get(object, property);
  Reflect.deleteProperty(object, property);
  Reflect.set(object, property, value);
}
