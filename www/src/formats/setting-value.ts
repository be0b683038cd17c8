/** A setting's value in no language, as links, tables and the command write it. */
export function writeValue(value: unknown): string {
  if (!Array.isArray(value)) return String(value ?? "off");
  return value.join(typeof value[0] === "string" ? "+" : "-") || "0";
}
