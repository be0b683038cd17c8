// What cells and rows are taken to mean. Each rule is tried where it applies, and on good data that it must leave alone.

import { describe, expect, test } from "vitest";
import { load } from "../../lib/index.js";

const { readTable, tableData } = await load();
const codesOf = ({ notes }) => notes.map(({ code }) => code);
const namesOf = ({ columns }) => columns.map(({ name }) => name);
const numbered = (cells, separator = "\t") =>
  [`n${separator}v`, ...cells.map((cell, i) => i + separator + cell)].join("\n");

/** The second column of a table that has these cells in it, and the codes of the notes. */
async function column(cells, options, separator) {
  const table = await readTable(numbered(cells, separator), options);
  return { ...table.columns[1], notes: codesOf(table) };
}

describe("encodings", () => {
  const encoded = (text, encoding) => {
    const letters = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()), { stream: true });
    return Uint8Array.from(text, (letter) => letters.indexOf(letter));
  };
  const POLISH = "Długość;Szerokość;Klasa\n1,5;2;żółty\n2,5;3;brązowy\n";

  test.each([
    ["windows-1250", POLISH],
    ["iso-8859-2", POLISH],
    ["windows-1252", "Größe;Länge;Farbe\n1,5;2;grün\n2,5;3;weiß\n"],
    ["windows-1251", "Длина;Ширина;Класс\n1,5;2;жёлтый\n2,5;3;зелёный\n"],
  ])("a short table in %s is recognised", async (encoding, text) => {
    const table = await readTable(encoded(text, encoding));
    expect([table.format.encoding, table.columns]).toEqual([encoding, (await readTable(text)).columns]);
  });

  test("letters that come late, or straddle the end of what is weighed, are read", async () => {
    const late = await readTable(
      encoded(`a;b\n${"1,5;zielony\n".repeat(50_000)}2;żółty\n3;jaśniejszy brąz\n`, "windows-1250"),
    );
    expect(late.columns[1].values.at(-1)).toBe("jaśniejszy brąz");
    for (const name of ["ż", "ża"]) {
      const long = await readTable(Buffer.from(`a;${name}\n${`1;${"ż".repeat(500)}x\n`.repeat(300)}`));
      expect(long.format.encoding).toBe("utf-8");
    }
  });

  test("a test file is in its training file's code page, unless it is UTF-8", async () => {
    const like = await readTable(encoded(POLISH, "windows-1250"));
    for (const bytes of [encoded("1;2;łan\n", "windows-1250"), Buffer.from("1;2;łan\n")]) {
      expect((await readTable(bytes, { like })).columns[2].values).toEqual(["łan"]);
    }
  });

  test("an unknown one is refused", () =>
    expect(readTable(Buffer.from(POLISH), { encoding: "morse" })).rejects.toMatchObject({ code: "tableEncoding" }));
});

describe("labels", () => {
  test.each([
    ["+ - + −", ["+", "-", "+", "-"], []],
    ["'+ '- '+", ["+", "-", "+"], []],
    ["x - y", ["x", null, "y"], []],
    ["Yes no yes NO yes no", ["yes", "no", "yes", "no", "yes", "no"], ["labelsJoined"]],
    ["oak elm oak oak.", ["oak", "elm", "oak", "oak"], ["labelsJoined"]],
    ["AA Aa aa", ["AA", "Aa", "aa"], []],
  ])("%s", async (cells, values, notes) => {
    expect(await column(cells.split(" "))).toMatchObject({ values, notes });
  });
});

describe("thousands", () => {
  test.each([
    ["925 1,000 1,075", [925, 1000, 1075]],
    ["925 120,000", [925, 120_000]],
    ["$120,000 $135,500", [120_000, 135_500]],
    ["120.000€ 135.500€", [120_000, 135_500]],
    ["925 1.000 1.075", [925, 1000, 1075]],
    ["1,234 2 3,125", [1.234, 2, 3.125]],
    ["0 1,500 2,250", [0, 1.5, 2.25]],
    ["120 121,125 119,375", [120, 121.125, 119.375]],
    ["1,659€ 1,702€", [1.659, 1.702]],
    ["$3.459 $3.519", [3.459, 3.519]],
    ["1.125 925 2.375", [1.125, 925, 2.375]],
  ])("%s is a guess, and said to be", async (cells, values) => {
    expect(await column(cells.split(" "))).toMatchObject({ values, notes: ["decimalUnclear"] });
  });

  test("a cell that can be read only one way settles it", async () => {
    expect(await column(["925", "1,000", "2,5"])).toMatchObject({ values: [925, 1, 2.5], notes: [] });
  });
});

describe("units", () => {
  test.each([
    [["20 °C", "-5 °C", "NA", "0"], "°C", [20, -5, null, 0]],
    [["5mm", "5mm", "7mm"], "mm", [5, 5, 7]],
    [["0.5A", "1A", "1.5A"], "A", [0.5, 1, 1.5]],
    [["3 m/s", "4 m/s"], "m/s", [3, 4]],
    [["1.5 furlongs", "2.5 furlongs"], "furlongs", [1.5, 2.5]],
  ])("%s are numbers", async (cells, unit, values) => {
    for (const separator of "\t,;") {
      expect(await column(cells, {}, separator)).toMatchObject({ name: `v (${unit})`, values, notes: ["unitInCells"] });
    }
  });

  test.each([
    "1A 2A 1A 2A",
    "1A 2A 3A 4A",
    "1A 2A 1B 2B",
    "4G 5G 3G",
    "1980s 1990s 1980s",
    "4th 5th 6th 7th",
    "1 1A 2A 2A",
  ])("%s are labels", async (cells) =>
    expect(await column(cells.split(" "))).toMatchObject({ values: cells.split(" "), notes: [] }),
  );

  test("mixed ones are not taken for one", async () => {
    expect(await column(["5 mm", "2 cm", "7 mm", "3 cm"])).toMatchObject({ kind: "text", notes: ["unitsMixed"] });
  });

  test("a title is skipped, and a first row is not taken for names", async () => {
    const rows = "20 °C,1.5 mm\n25 °C,2 mm\n30 °C,2.5 mm\n";
    expect(namesOf(await readTable(`A rod\nHeat,Length [mm]\n${rows}`))).toEqual(["Heat (°C)", "Length [mm]"]);
    expect(namesOf(await readTable(`T,L\n15 °C,broken\n${rows}`))).toEqual(["T (°C)", "L (mm)"]);
    expect((await readTable(rows)).columns[0].values).toEqual([20, 25, 30]);
  });
});

describe("codes for missing values", () => {
  const spread = (low, high) => Array.from({ length: 12 }, (_, i) => Math.round(low + ((high - low) * i) / 11));

  test.each([
    [-999, 200, 395],
    [-999, 0, 1100],
    [-9999, -20, 30],
    [-99.9, -5, 10],
    [999, 18, 80],
  ])("%d among %d to %d is missing", async (code, low, high) => {
    const values = spread(low, high);
    expect(await column([code, ...values])).toMatchObject({ values: [null, ...values], notes: ["missingCode"] });
  });

  test.each([
    [-999, -1500, 2000],
    [-999, -900, -890],
    [-999, 500, 90_000],
    [-99, -60, -50],
    [999, 100, 450],
  ])("%d among %d to %d is a value", async (code, low, high) => {
    const values = [code, ...spread(low, high)];
    expect(await column(values)).toMatchObject({ values, notes: [] });
  });
});

describe("rows that sum up", () => {
  const FISH = "kind;length;mass\nperch;20,5;100\npike;31;340\nperch;22;120\npike;35,5;400\nperch;21;110\n";

  test.each([
    "Mean;26;214",
    "Średnia arytmetyczna:;26,0;214",
    "\nCount;5;5\nAverage;26;214\nStd. dev.;6,83;144\n25%;21;110\nMax;35,5;400",
    "Razem;130;1070\nOdchylenie standardowe;6,11;128,9",
    "Średnia;26;214".normalize("NFD"),
    "SD;6,8;144,2",
    "Total;130;1070",
  ])("%j is left out", async (foot) => {
    const table = await readTable(FISH + foot);
    expect([table.columns, codesOf(table)]).toEqual([(await readTable(FISH)).columns, ["linesSummary"]]);
  });

  test("its label may be among numbers, or last", async () => {
    const counts = [];
    for (const text of ["1,2\n2,4\n3,7\nmean,4.3\nsd,2.5", "1,2,x\n2,4,y\n3,7,x\n6,7,y\n3,5,mean"]) {
      counts.push((await readTable(text)).columns[1].values);
    }
    expect(counts).toEqual([
      [2, 4, 7],
      [2, 4, 7, 7],
    ]);
  });

  test.each([
    ["mean;26;214\nmean;26;214", []],
    ["total;3;4\npike;30;300\ntotal;5;6", []],
    ["Max;23;130", []],
    ["średnia;23;130", ["summaryKept"]],
  ])("%j is data", async (foot, notes) => {
    const table = await readTable(FISH + foot);
    expect([table.columns[0].values.length, codesOf(table)]).toEqual([5 + foot.split("\n").length, notes]);
  });
});

test.each([
  ["Voltage,Current\n[V],[mA]", ["Voltage", "Current"]],
  ["U,I\nV,mA", ["U", "I"]],
  ["Trial,3\nt,h", ["t", "h"]],
  ["V,A", ["V", "A"]],
  ["Milk,\n% fat,% protein", ["% fat", "% protein"]],
  ["% fat,mass\n[%],[kg]", ["% fat", "mass"]],
  ["# of rooms,price", ["# of rooms", "price"]],
  ["#,price", ["#", "price"]],
  ["% x,y", ["x", "y"]],
  ["a,b\n# measured twice, by hand", ["a", "b"]],
])("the names in %j", async (head, names) => {
  const table = await readTable(`${head}\n1,2.5\n2,3.5\n4,1.5\n`);
  expect([namesOf(table), table.columns[0].values]).toEqual([names, [1, 2, 4]]);
});

describe("a test file is read as its training file was", () => {
  test.each([
    ["thousands", ["1,200.5", "3"], ["1,234"], [1234]],
    ["a decimal comma", ["1,5", "3"], ["1,000", "925"], [1, 925]],
    ["a unit", ["0.5A", "1.5A"], ["1A", "2A"], [1, 2]],
    ["a unit left out", ["5 mm", "7 mm"], ["6"], [6]],
    ["labels that look like numbers", ["1", "2a", "3b", "2a"], ["1", "1"], ["1", "1"]],
    ["spelling", ["yes", "no"], ["YES", "YES"], ["yes", "yes"]],
    ["a minus alone", ["+", "-"], ["-", "-"], ["-", "-"]],
    ["a missing code", [1, 2, 3, -999], [-999, 2], [null, 2]],
    ["a code that only it has", [1, 2, 3], [-999, 2], [null, 2]],
    ["a real −999", [-2000, 5, 900], [-999, 1, 2, 3], [-999, 1, 2, 3]],
    ["a class called total", ["total", "partial", "total"], ["partial", "total"], ["partial", "total"]],
  ])("%s", async (_, training, cells, values) => {
    const like = await readTable(numbered(training));
    const { name, kind } = like.columns[1];
    expect(await column(cells, { like })).toMatchObject({ name, kind, values });
  });

  test("its columns are found by name, or without names by place", async () => {
    const like = await readTable("size,shade,kind\n5 mm,dark,a\n7 mm,pale,b\n");
    for (const text of ["KIND,size,shade\nA,6 mm,Pale\n", "6,Pale,A\n"]) {
      const { data } = await tableData(like, { inputs: [0, 1], targets: [2], test: await readTable(text, { like }) });
      expect([data.inputs[2], data.targets[2]]).toEqual([[6, 1], [0]]);
    }
  });

  test("another unit is not taken for its own", async () => {
    const like = await readTable(numbered(["5 mm", "7 mm"]));
    expect(await column(["1 cm", "2 cm"], { like })).toMatchObject({ kind: "text", notes: ["unitsMixed"] });
  });

  test("a first row of labels is data", async () => {
    const like = await readTable("shade,kind\ndark,a\npale,b\n");
    expect((await readTable("pale,a\ndark,b\n", { like })).columns[0].values).toEqual(["pale", "dark"]);
  });
});
