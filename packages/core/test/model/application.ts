import { createOrpheus, type RpcContext } from "@orpheus/core";
import type { Store } from "@orpheus/core/adapter";
import type { Handles } from "./memory-store.ts";
import { TIMES, type World } from "./world.ts";

export interface Shape {
  recover: "retry" | "ask" | "hold";
  saga: boolean;
}

/** One charge; or a saga that charges, then ships, and refunds if it cannot. Each phase leaves a row. */
export function application(world: World, shape: Shape, store: Store<Handles>, alive = () => true) {
  const orpheus = createOrpheus({ store, ...TIMES });
  const row = (text: string) => (phase: Handles) => phase.addRow(text);
  const phases = (name: string) => {
    const ask = () =>
      world.exchange(
        () => world.lookUp(name),
        () => new Error("reset"),
        alive,
      );
    return {
      preRpc: row(`${name} prepared`),
      rpc: (context: RpcContext<unknown>) => world.call(name, context, alive),
      postRpc: row(`${name} succeeded`),
      onFailure: row(`${name} failed`),
      onUnknown: row(`${name} doubted`),
      recover: shape.recover === "ask" ? ask : shape.recover,
    };
  };
  const operation = shape.saga
    ? orpheus
        .saga("order")
        .step("charge", { ...phases("charge"), compensate: phases("refund") })
        .step("ship", { ...phases("ship"), compensate: "none" })
        .finish(row("order succeeded"))
    : orpheus.define("charge", phases("charge"));
  return { orpheus, operation };
}

/** Each call, with its record's step and the way that an operator names it. */
export function callsOf({ saga }: Shape) {
  if (!saga) return [{ name: "charge", step: "", ref: {} }];
  return [
    { name: "charge", step: "do:charge", ref: { step: "charge" } },
    { name: "ship", step: "do:ship", ref: { step: "ship" } },
    { name: "refund", step: "undo:charge", ref: { step: "charge", undo: true } },
  ];
}
