/** The same POST /charges in each framework. Each is loaded only by the processes that use it. */
import { createServer, type Server } from "node:http";
import type { RequestHandler } from "express";
import type { RouteShorthandOptionsWithHandler } from "fastify";
import type { Handler } from "hono";
import type { Application } from "../application.ts";

const KEY = "idempotency-key";

export async function expressServer(...handlers: RequestHandler[]): Promise<Server> {
  const { default: express } = await import("express");
  return createServer(express().post("/charges", express.json({ limit: "2mb" }), ...handlers));
}

export function expressHandler(app: Application): RequestHandler {
  return async (req, res) => void res.status(201).json(await app.charge(req.headers[KEY] as string, req.body));
}

export async function fastifyServer(options: RouteShorthandOptionsWithHandler): Promise<Server> {
  const { default: fastify } = await import("fastify");
  const host = fastify().post("/charges", options);
  await host.ready();
  return host.server;
}

export function fastifyHandler(app: Application): RouteShorthandOptionsWithHandler["handler"] {
  return async (request, reply) => {
    reply.code(201);
    return app.charge(request.headers[KEY] as string, request.body as never);
  };
}

export async function honoServer(handler: (request: Request) => Promise<Response>): Promise<Server> {
  const [{ Hono }, { createAdaptorServer }] = await Promise.all([import("hono"), import("@hono/node-server")]);
  const serve: Handler = (c) => handler(c.req.raw);
  return createAdaptorServer(new Hono().post("/charges", serve)) as Server;
}

export function fetchHandler(app: Application): (request: Request) => Promise<Response> {
  return async (request) => {
    const charge = await app.charge(request.headers.get(KEY) as string, await request.json());
    // What Hono's `c.json` does. Its Node server has a fast path for a string body.
    return new Response(JSON.stringify(charge), { status: 201, headers: { "content-type": "application/json" } });
  };
}
