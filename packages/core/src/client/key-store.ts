/** Compare-and-set on text, by slot. `undefined` is an empty slot. */
export interface SlotAccess {
  get(slot: string): Promise<string | undefined>;
  /** Atomic across everyone who shares the store. False, with nothing changed, if the slot does not hold `seen`. */
  swap(slot: string, seen: string | undefined, next: string | undefined): Promise<boolean>;
}

/** Where a client keeps its unanswered requests. A swap has been saved by the time it resolves. */
export interface KeyStore extends SlotAccess {
  slots(): Promise<string[]>;
}

/** A store inside its caller's transaction. It is no `KeyStore`: nothing may be sent on a key that can roll back. */
export type KeyTransaction = SlotAccess;
