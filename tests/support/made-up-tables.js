// Tables made from a line such as "id=count age=18..80 sex=m|f bmi=real", the same each time.

function kinds(random, rows) {
  const whole = (least, most) => least + Math.floor(random() * (most - least + 1));
  return [
    [/^real$/, () => (random() * 10).toFixed(3)],
    [/^count(\d*)$/, (row, from) => Number(from || 1) + row],
    [/^(-?\d+)\.\.(\d+)$/, (_, least, most) => whole(Number(least), Number(most))],
    [/^name$/, (row) => `Person ${row}x`],
    [/^date$/, (row) => `2021-0${1 + (row % 3)}-15`],
    [/^sorted:(.+)$/, (row, list) => list.split("|")[Math.floor((row * list.split("|").length) / rows)]],
    [/^(.+)$/, (_, list) => list.split("|")[whole(0, list.split("|").length - 1)]],
  ];
}

/** A column without "name=" has no name. "*3" repeats it, and "~20" empties that many cells in a hundred. */
export function madeUp(line, rows = 200) {
  let state = 12345;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const columns = line.split(" ").flatMap((word) => {
    const [, name = "", kind, gaps = 0, times] = /^(?:(.*)=)?(.+?)(?:~(\d+))?(?:\*(\d+))?$/.exec(word);
    const [pattern, make] = kinds(random, rows).find(([one]) => one.test(kind));
    const cell = (row) => ((row * 37 + 50) % 100 < gaps ? "" : make(row, ...pattern.exec(kind).slice(1)));
    return Array.from({ length: times ?? 1 }, (_, i) => ({ name: name && times ? name + (i + 1) : name, cell }));
  });
  const header = columns.some(({ name }) => name) ? [columns.map(({ name }) => name)] : [];
  return [...header, ...Array.from({ length: rows }, (_, row) => columns.map(({ cell }) => cell(row)))].join("\n");
}
