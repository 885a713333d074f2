/**
 * A condition that always holds, and that the planner takes to be dear for each row, so it reads even two records by
 * its primary key. A scan would stay in a cached plan as the table grew, and would make serializable phases conflict.
 * A phase's transaction is the application's, so `enable_seqscan` is not ours to set there.
 */
export function byIndex(schema: string): string {
  return `(r.bucket >= 0 or ${schema}.costly(r.bucket))`;
}
