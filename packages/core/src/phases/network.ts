import { subscribe } from "node:diagnostics_channel";
import { OrpheusError } from "../errors.ts";
import { currentPhase, oncePerProcess, type Phase } from "./phase.ts";

interface Message {
  readonly request: { readonly method: string };
  readonly response: { readonly statusCode: number };
}

const SAFE_METHODS: ReadonlySet<string> = new Set(["GET", "HEAD", "OPTIONS"]);

/** Answers arrive in their socket's context, so each request remembers its phase. */
const senders = new WeakMap<object, { readonly phase: Phase; readonly isWrite: boolean }>();

function noteRequest(method: unknown, request: object): void {
  const phase = currentPhase();
  if (phase === undefined) return;
  if (!phase.usedNetwork) phase.onNetwork?.();
  phase.usedNetwork = true;
  phase.wroteEarlier ||= phase.lastWasWrite;
  phase.lastWasWrite = !SAFE_METHODS.has(String(method).toUpperCase());
  // An error may then be the other request's, while this one goes on to move money.
  phase.wroteEarlier ||= phase.lastWasWrite && phase.unanswered > 0;
  phase.unanswered++;
  senders.set(request, { phase, isWrite: phase.lastWasWrite });
}

function onRequest(message: unknown): void {
  const { request } = message as Message;
  noteRequest(request.method, request);
}

function onHttp2Request(message: unknown): void {
  const { stream, headers } = message as { stream: object; headers: Record<string, unknown> };
  noteRequest(headers[":method"], stream);
}

function onResponse(message: unknown): void {
  const { request, response } = message as Message;
  const sender = senders.get(request);
  if (sender === undefined || response.statusCode < 200) return;
  sender.phase.unanswered--;
  if (sender.isWrite && Math.floor(response.statusCode / 100) !== 4) sender.phase.writeAnswered = true;
}

/** Sees `fetch`, undici and `node:http` without changing any of them. */
export function watchNetwork(): void {
  oncePerProcess("watch network", () => {
    subscribe("undici:request:create", onRequest);
    subscribe("undici:request:headers", onResponse);
    subscribe("http.client.request.start", onRequest);
    subscribe("http.client.response.finish", onResponse);
    subscribe("http2.client.stream.created", onHttp2Request);
  });
}

function networkViolation(): OrpheusError | undefined {
  const phase = currentPhase();
  if (!phase?.refusesNetwork) return undefined;
  return new OrpheusError("phase_violation", `An HTTP call was made inside \`${phase.name}\`. Move it to \`rpc\`.`);
}

/** A subscriber cannot stop a request, so refusing one takes a wrapper around each way out. */
export function refuseNetwork(): void {
  oncePerProcess("refuse network", () => {
    globalThis.fetch = new Proxy(globalThis.fetch, {
      apply: (fetch, self, args): unknown => {
        const violation = networkViolation();
        return violation === undefined ? Reflect.apply(fetch, self, args) : Promise.reject(violation);
      },
    });
    const agent = process.getBuiltinModule("node:http").Agent.prototype as unknown as { addRequest(): void };
    agent.addRequest = new Proxy(agent.addRequest, {
      apply: (addRequest, self, args): unknown => {
        const violation = networkViolation();
        if (violation !== undefined) throw violation;
        return Reflect.apply(addRequest, self, args);
      },
    });
  });
}
