/** The start of a body. `rest` is there if the body goes on past the limit. */
export interface Prefix {
  bytes: Buffer<ArrayBuffer>;
  rest?: ReadableStreamDefaultReader<Uint8Array>;
}

export async function readUpTo(stream: ReadableStream<Uint8Array>, maxBytes: number): Promise<Prefix> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= maxBytes; ) {
    const { done, value } = await reader.read();
    if (done) return { bytes: Buffer.concat(chunks) };
    chunks.push(value);
    size += value.byteLength;
  }
  return { bytes: Buffer.concat(chunks), rest: reader };
}

/** The whole body again, the part that was read included. */
export function rejoin({ bytes, rest }: Prefix): BodyInit {
  if (rest === undefined) return bytes;
  return new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(bytes),
    async pull(controller) {
      const { done, value } = await rest.read();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: (reason) => rest.cancel(reason),
  });
}
