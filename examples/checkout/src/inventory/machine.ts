export const RESERVATION_STATUSES = ["ACTIVE", "CONFIRMED", "RELEASED", "EXPIRED"] as const;
export type ReservationStatus = (typeof RESERVATION_STATUSES)[number];

export type ReservationEvent = "confirm" | "release" | "restock" | "expire";

/** What each unit of a line adds to the stock's two counts. */
export interface Shift {
  readonly onHand: -1 | 0 | 1;
  readonly reserved: -1 | 0;
}

export interface Move extends Shift {
  readonly to: ReservationStatus;
}

const FREE: Shift = { onHand: 0, reserved: -1 };

/** An event that is not listed changes nothing. So a late release cannot give away stock that is sold. */
const MOVES: Partial<Record<ReservationStatus, Partial<Record<ReservationEvent, Move>>>> = {
  ACTIVE: {
    confirm: { to: "CONFIRMED", onHand: -1, reserved: -1 },
    release: { to: "RELEASED", ...FREE },
    restock: { to: "RELEASED", ...FREE },
    expire: { to: "EXPIRED", ...FREE },
  },
  CONFIRMED: { restock: { to: "RELEASED", onHand: 1, reserved: 0 } },
};

export function transition(status: ReservationStatus, event: ReservationEvent): Move | undefined {
  return MOVES[status]?.[event];
}
