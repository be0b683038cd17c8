/** Of two files, the one to test on is told by its name, or else by being the smaller. */
export function trainingFirst(files: File[]): File[] {
  const rank = ({ name }: File) =>
    Number(/(?<![a-z])(test|tst|val|eval|walid)|\.te$/i.test(name) || /Test/.test(name)) -
    Number(/train|trening|ucz[aą]c|\.tra?$/i.test(name));
  return [...files].sort((a, b) => rank(a) - rank(b) || b.size - a.size);
}
