/** What `attempt` gives, or nothing if it throws. An error that is not `isExpected` goes on up. */
export function unlessThrown<Value>(
  attempt: () => Value,
  isExpected = (_error: unknown) => true,
): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isExpected(error)) return undefined;
    throw error;
  }
}
