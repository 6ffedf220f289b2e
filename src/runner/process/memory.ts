/** Whether a JavaScript error's message is V8's for a buffer that did not fit. */
export function isFailedAllocation(message: string): boolean {
  return message.endsWith("Array buffer allocation failed");
}
