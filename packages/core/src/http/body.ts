/** A request's body as the application sees it. */
export interface Body {
  value: unknown;
  /** False if some of the bytes sent are not reflected in `value`, so that two different bodies could look alike. */
  whole: boolean;
}

export const EMPTY_BODY: Body = { value: undefined, whole: true };

const JSON_TYPE = /^application\/([^;]+\+)?json\s*(;|$)/i;
const MULTIPART_TYPE = /^multipart\//i;

export function isJson(contentType: string | undefined): boolean {
  return JSON_TYPE.test(contentType ?? "");
}

/** Multipart parsers put files beside the body, and the raw bytes hold a boundary that changes with each retry. */
export function parsedBody(value: unknown, contentType: string | undefined): Body {
  return { value, whole: value !== undefined && !MULTIPART_TYPE.test(contentType ?? "") };
}
