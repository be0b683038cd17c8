// The package offers its sources as its types, and they do not pass our stricter checks.
export function compress(bytes: Uint8Array, effort: number): Uint8Array;
