/** So many whole numbers in a row. */
export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, i) => first + i);
}
