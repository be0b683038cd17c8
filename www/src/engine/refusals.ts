// Refusals made in JavaScript, in the same form as the engine's own.

export function refusal(code: string, field: string, message: string, values?: object): Error {
  return Object.assign(new Error(message), { code, field, values });
}

export function checkWhole(field: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw refusal("range", field, `${field} must be a whole number from ${min} to ${max}`, { min, max, whole: true });
}

export function checkChoice(field: string, value: string, allowed: string[]): void {
  if (allowed.includes(value)) return;
  throw refusal("choice", field, `${field} must be one of ${allowed.map((one) => `"${one}"`).join(", ")}`, { allowed });
}
