/** A process loads only its own contender. */
export const contenders = {
  orpheus: () => import("./orpheus.ts"),
  steadykey: () => import("./steadykey.ts"),
  dbos: () => import("./dbos.ts"),
  "hand-written": () => import("./hand-written.ts"),
  none: () => import("./none.ts"),
};

type Contenders = typeof contenders;

/** A contender, and a kind of work that it has. */
export type Choice = {
  [Name in keyof Contenders]: { contender: Name; work: keyof Awaited<ReturnType<Contenders[Name]>>["works"] };
}[keyof Contenders];
