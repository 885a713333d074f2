import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import type { Input } from "./application.ts";

export interface Round {
  count: number;
  perSecond: number;
  p50: number;
  p99: number;
}

/** A closed loop: each caller sends its next request once its last is answered. Latencies are in milliseconds. */
export async function drive(callers: readonly (() => Promise<void>)[], seconds: number): Promise<Round> {
  const latencies: number[] = [];
  const start = performance.now();
  const end = start + seconds * 1000;
  await Promise.all(
    callers.map(async (call) => {
      for (let sent = performance.now(); sent < end; ) {
        await call();
        const answered = performance.now();
        latencies.push(answered - sent);
        sent = answered;
      }
    }),
  );
  const elapsed = (performance.now() - start) / 1000;
  const sorted = Float64Array.from(latencies).sort();
  const quantile = (share: number): number => sorted[Math.floor(sorted.length * share)] as number;
  return { count: sorted.length, perSecond: sorted.length / elapsed, p50: quantile(0.5), p99: quantile(0.99) };
}

/** The same loop over keep-alive sockets. Node's own client would take more CPU than the server under test. */
export async function driveHttp(port: number, input: Input, callers: number, seconds: number): Promise<Round> {
  const body = Buffer.from(JSON.stringify(input));
  const head = `POST /charges HTTP/1.1\r\nhost: bench\r\ncontent-type: application/json\r\ncontent-length: ${body.length}`;
  const sockets = Array.from({ length: callers }, () => connect({ host: "127.0.0.1", port, noDelay: true }));
  try {
    await Promise.all(sockets.map((socket) => once(socket, "connect")));
    const calls = sockets.map((socket) => {
      let waiting: { key: string; resolve(): void; reject(error: Error): void } | undefined;
      let text = "";
      let length: number | undefined;
      socket.setEncoding("latin1").on("data", (chunk: string) => {
        text += chunk;
        length ??= responseLength(text);
        if (length === undefined || text.length < length) return;
        if (text.startsWith("HTTP/1.1 201") && text.includes(`"ch_${waiting?.key}"`)) waiting?.resolve();
        else waiting?.reject(new Error(`Wrong answer: ${text.slice(0, 1000)}`));
        text = "";
        length = undefined;
      });
      socket.on("error", (error) => waiting?.reject(error));
      socket.on("close", () => waiting?.reject(new Error("The server hung up.")));
      return () =>
        new Promise<void>((resolve, reject) => {
          waiting = { key: randomUUID(), resolve, reject };
          socket.write(Buffer.concat([Buffer.from(`${head}\r\nidempotency-key: ${waiting.key}\r\n\r\n`), body]));
        });
    });
    return await drive(calls, seconds);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
}

/** Of the head and the body together, once it is known. */
function responseLength(text: string): number | undefined {
  const headEnd = text.indexOf("\r\n\r\n");
  if (headEnd < 0) return undefined;
  const stated = /^content-length: (\d+)/im.exec(text.slice(0, headEnd));
  if (stated) return headEnd + 4 + Number(stated[1]);
  return text.endsWith("\r\n0\r\n\r\n") ? text.length : undefined;
}

/** Runs `task` `count` times, 64 at once. */
export async function repeat(count: number, task: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: 64 }, lane));
}
