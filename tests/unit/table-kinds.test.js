// Files that say more than their cells: ARFF, the patterns of SNNS and FANN, and workbooks.

import { describe, expect, test } from "vitest";
import { load } from "../../lib/index.js";
import { rowsXml, workbook, workbookParts, zipped } from "../support/workbook.js";

const { readTable } = await load();
const valuesIn = async (source) => (await readTable(source)).columns.map(({ values }) => values);

describe("ARFF", () => {
  const arff = (type, data) => `@relation r\n@attribute 'a b' real % cm\n@attribute c ${type}\n@data\n${data}\n`;

  test.each([
    ["comments", "{x,y} % two", "1,x % checked\n% 5,y\n2,y%", ["x", "y"]],
    [
      "escapes",
      String.raw`{'it\'s','5\% \\',"a,\tb"}`,
      `1,"it's"\n2,'5% \\\\'\n3,'a,\\tb'`,
      ["it's", "5% \\", "a,\tb"],
    ],
    ["blanks between values", "{x y}", "1 x\n2\t, y", ["x", "y"]],
    ["spaces without quotes", "{red oak, elm}", "1, red oak\n2, elm", ["red oak", "elm"]],
    ["only ? missing", "{NA,-,'?',none}", "1,NA\n2,-\n3,'?'\n4,?\n5,none", ["NA", "-", "?", null, "none"]],
    ["−999 as a number", "numeric", "1,1\n2,2\n3,3\n4,-999", [1, 2, 3, -999]],
    ["classes declared apart", "{a,A,b}", "1,a\n2,A\n3,b", ["a", "A", "b"]],
    ["numerals that are one number", "{1,01}", "1,1\n2,01", ["1", "01"]],
    ["strings", "string", "1,12\n2,NA\n3,mean", ["12", "NA", "mean"]],
    ["sparse rows", "{x,y}", "{0 4}\n{1 y}\n{}", ["x", "y", "x"]],
  ])("%s", async (_, type, data, values) => {
    expect(await readTable(arff(type, data))).toMatchObject({ columns: [{ name: "a b" }, { values }], notes: [] });
  });

  test("weights and undeclared labels are pointed out", async () => {
    expect(await readTable(arff("{y,x}", "1,x,{1}\n2,y {2.5}\n{1 x},{3}\n4,z"))).toMatchObject({
      columns: [{ values: [1, 2, 0, 4] }, { values: ["x", "y", "x", "z"], labels: ["y", "x", "z"] }],
      notes: [
        { code: "weightsIgnored", values: { count: 2, line: 6 } },
        { code: "labelsUndeclared", values: { text: "z", line: 8 } },
      ],
    });
  });

  test("classes and KEEL's roles are kept", async () => {
    const { columns } = await readTable(arff("{-1.0, 1.0, 3}\n@inputs c\n@outputs a b, d", "1,1.0\n2,-1.0"));
    expect(columns).toMatchObject([{ role: "target" }, { role: "input", kind: "number", labels: [-1, 1, 3] }]);
  });

  test.each([
    ["tableRelational", "relational", "1,'2'"],
    ["tableSparse", "real", "{7 1}"],
    ["tableSparse", "real", "{0 1"],
    ["tableRagged", "real", "1\n2\n3,4"],
  ])("refuses with %s", (code, type, data) => expect(readTable(arff(type, data))).rejects.toMatchObject({ code }));
});

describe("pattern files", () => {
  const snns = (more, patterns) =>
    `SNNS pattern definition file V4.2\ngenerated at Mon May 5 10:00:00 1997\n\n\nNo. of patterns : 2\nNo. of input units : 2\nNo. of output units : 1\n${more}\n${patterns}`;
  const COLUMNS = [
    { name: "x1", kind: "number", role: "input", values: [0, 1] },
    { name: "x2", kind: "number", role: "input", values: [-0.5, 1.125] },
    { name: "y1", kind: "number", role: "target", values: [1, 0] },
  ];

  test.each([
    snns("", "# Input pattern 1:\n0\n-.5\n# Output pattern 1:\n1\n# 2\n1 1.125 0"),
    "2 2 1\n0 -0.5\n1\n1 1.125\n0\n",
    "2 2 1\r\n\r\n0 -0.5 \r\n1 \r\n\r\n1 1.125 \r\n0",
    "2 2 1\n0 -0.5 1 1 1.125 0\n",
  ])("%j", async (text) => {
    expect(await readTable(text)).toMatchObject({ columns: COLUMNS, notes: [{ code: "patternFile" }] });
  });

  test("the classes of SNNS are a column", async () => {
    expect((await valuesIn(snns("No. of classes : 2\n", "0 1 1 odd\n1 1 0 even"))).at(-1)).toEqual(["odd", "even"]);
  });

  test.each(["2 2 1\n3 4 0\n5 6 1\n", "2 3 3\n3 4 0\n5 6 1\n"])("%j is an ordinary table", async (text) => {
    expect((await valuesIn(text))[0]).toEqual([2, 3, 5]);
  });

  test.each([
    ["tablePatterns", "3 2 1\n0 0\n1\n1 1\n0\n"],
    ["tablePatterns", snns("", "0 1 1\n1 1")],
    ["tableVariable", snns("No. of variable input dimensions : 2\n", "[ 1 2 ]\n0 1 1")],
  ])("refuses with %s", (code, text) => expect(readTable(text)).rejects.toMatchObject({ code }));
});

describe("workbooks", () => {
  const DATA = [["a", "b"], ...Array.from({ length: 20 }, (_, i) => [i, i % 2])];
  function edited(sheets, path, from, to) {
    const parts = workbookParts(sheets);
    return zipped({ ...parts, [path]: parts[path].replace(from, to) });
  }

  test("a merged label belongs to each of its rows, and a merged title to none", async () => {
    const rows = [["Trees"], ["kind", "size"], ["elm", 1], ["", 2], ["oak", 3], ["", 4], ["", 5]];
    const merges = ["A1:B1", "A3:A4", "A5:A6"].map((range) => `<mergeCell ref="${range}"/>`).join("");
    const bytes = edited({ chart: null, rows }, "xl/worksheets/sheet1.xml", "</sheetData>", `$&${merges}`);
    expect((await valuesIn(bytes))[0]).toEqual(["elm", "elm", "oak", "oak", null]);
  });

  test("a cover and a hidden sheet are passed over, but can be chosen", async () => {
    const cover = Object.entries({ Author: "A. Nowak", Year: 2020, Rows: 20 });
    const bytes = edited({ cover, old: DATA, data: DATA }, "xl/workbook.xml", 'name="old"', '$& state="hidden"');
    expect((await readTable(bytes)).format.sheet).toBe("data");
    expect((await readTable(bytes, { sheet: "old" })).format.sheet).toBe("old");
  });

  test("dates and times are ISO text, however they are stored", async () => {
    const cells = [
      't="d"><v>10:30:00',
      't="d"><v>2021-03-04T05:06:07',
      's="0"><v>0.1',
      's="0"><v>44259.7',
      's="0"><v>44259',
    ];
    const rows = cells.map(
      (cell, i) => `<row r="${i + 2}"><c r="A${i + 2}" ${cell}</v></c><c r="B${i + 2}"><v>1</v></c></row>`,
    );
    const parts = workbookParts({ times: rowsXml([["when", "n"]]) + rows.join("") });
    const styles = `<Relationship Id="t" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles" Target="styles.xml"/>`;
    parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace("</", `${styles}</`);
    parts["xl/styles.xml"] = '<styleSheet><cellXfs><xf numFmtId="22"/></cellXfs></styleSheet>';
    expect((await valuesIn(zipped(parts)))[0]).toEqual([
      "10:30:00",
      "2021-03-04T05:06:07",
      "02:24:00",
      "2021-03-04T16:48:00",
      "2021-03-04",
    ]);
  });

  test("a test sheet is read as its training table was", async () => {
    const like = await readTable("a,b\n1,yes\n2,no\n");
    expect((await readTable(workbook({ test: [[3, "NO"]] }), { like })).columns[1].values).toEqual(["no"]);
  });

  test.each([
    ["ods", zipped({ mimetype: "application/vnd.oasis.opendocument.spreadsheet" }, { level: 0 })],
    ["xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1, 0, 0)],
  ])("%s is refused by name", (_, bytes) =>
    expect(readTable(bytes)).rejects.toMatchObject({ code: "tableSpreadsheet" }),
  );
});

test.each([
  ["p,x,s\ne,x,y\ne,b,s\np,b,y", false, 4],
  ["class,cap,odour\np,x,s\ne,x,y\nclass,cap,odour\ne,b,s", true, 3],
])("the first row of %j, which is all text, holds names only if they do not come again", async (text, header, rows) => {
  const { format, columns } = await readTable(text);
  expect([format.header, columns[0].values.length]).toEqual([header, rows]);
});
