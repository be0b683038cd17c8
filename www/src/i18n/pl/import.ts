import type { tableNotes, tableProblems } from "../../formats/table/problems.js";
import type { importing as english } from "../en/import.js";
import type { Translation } from "../text.js";

export const importing: Translation<typeof english & typeof tableProblems & typeof tableNotes> = {
  title: "Dane z tabeli",
  choose: "Wybierz plik…",
  another: "Inny plik…",
  kinds:
    "Możesz też upuścić go tutaj: CSV, TSV, tekst w kolumnach, ARFF lub xlsx, po jednym wzorcu w wierszu. Plik nie opuszcza tego urządzenia.",
  paste: "Albo wklej komórki z arkusza",
  pasted: "Wklejona tabela",
  reading: "Wczytywanie tabeli",
  rows: { one: "{count} wiersz", few: "{count} wiersze", other: "{count} wierszy" },
  preview: "Kolumny i pierwsze wiersze",

  penguins: "Pingwiny",
  "penguins.header":
    "gatunek,wyspa,długość dzioba (mm),wysokość dzioba (mm),długość skrzydła (mm),masa ciała (g),płeć,rok",
  "penguins.credit":
    "344 pingwiny trzech gatunków. Pomiary: Kristen Gorman i Palmer Station LTER; publikacja: Horst, Hill i Gorman (2020), CC0.",
  iris: "Irysy",
  "iris.header": "długość działki (cm),szerokość działki (cm),długość płatka (cm),szerokość płatka (cm),gatunek",
  "iris.credit":
    "150 kwiatów trzech gatunków. Pomiary: Edgar Anderson; publikacja: R. A. Fisher (1936). Kopia z pakietu scikit-learn.",

  sheet: "Arkusz",
  encoding: "Kodowanie",
  separator: "Separator",
  decimal: "Znak dziesiętny",
  header: "Nagłówek",
  automatic: "automatycznie",
  names: "nazwy kolumn",
  noNames: "brak",
  tab: "tabulator",
  semicolon: "średnik",
  bar: "kreska |",
  comma: "przecinek",
  spaces: "spacje",
  gaps: "szerokie odstępy",

  inputs: "Wejście",
  targets: "Wyjście",
  addTest: "Dodaj plik testowy…",
  testFile: "Plik testowy",
  remove: "Usuń",
  sizes: "Wzorce: {patterns}. Wejścia: {inputs}. Wyjścia: {outputs}.",
  classes: "Klasy: {names}.",
  leftOut: {
    one: "Pominięto {count} wiersz z brakującą wartością: {rows}.",
    few: "Pominięto {count} wiersze z brakującymi wartościami: {rows}.",
    other: "Pominięto {count} wierszy z brakującymi wartościami: {rows}.",
  },
  leftOutOfTest: {
    one: "Pominięto {count} wiersz testowy z brakującą wartością: {rows}.",
    few: "Pominięto {count} wiersze testowe z brakującymi wartościami: {rows}.",
    other: "Pominięto {count} wierszy testowych z brakującymi wartościami: {rows}.",
  },
  use: "Użyj tych danych",

  tableSize: "Tabela przekracza limit {max} MB.",
  tableRows: "Tabela przekracza limit {max} wierszy.",
  tableColumns: "Tabela przekracza limit {max} kolumn.",
  tableEmpty: "Nie znaleziono żadnych wierszy z danymi.",
  tableOneColumn: "Znaleziono tylko jedną kolumnę, a potrzebne są wejścia i wyjście. Sprawdź separator.",
  tableKind:
    "Nie da się odczytać tego jako tabeli. Zapisz plik jako CSV lub xlsx, a jeśli to tekst, wybierz kodowanie.",
  tableUnreadable: "Nie udało się odczytać pliku.",
  tableEncoding: "Kodowanie {encoding} nie jest obsługiwane. Wybierz inne albo zapisz tabelę w UTF-8.",
  tableSheet: "Nie ma arkusza „{sheet}”.",
  tableQuote: "Cudzysłów w linii {line} nie został zamknięty.",
  tableRagged:
    "Liczba komórek w linii {line} to {actual} zamiast {expected}; wiele innych linii też nie pasuje. Sprawdź separator: przecinek dziesiętny wymaga innego separatora albo cudzysłowów.",
  tableSparse: "Rzadki format ARFF nie jest obsługiwany. Zapisz plik w zwykłej postaci.",
  noInputs: "Zaznacz co najmniej jedno wejście.",
  noTargets: "Zaznacz co najmniej jedno wyjście.",
  noColumn: "Nie ma kolumny {column}.",
  manyInputs: "Za dużo wejść: {count}, a limit to {max}.",
  manyOutputs: "Za dużo wyjść: {count}, a limit to {max}.",
  manyLabels: "Kolumna „{column}” ma za dużo różnych wartości, by traktować je jako klasy (limit: {max}).",
  oneClass: "Kolumna „{column}” ma tylko jedną wartość, więc nie ma się czego uczyć.",
  textTarget: "Kolumna „{column}” zawiera tekst, więc może być tylko jedynym wyjściem w klasyfikacji.",
  notFlags: "Klasyfikacja z kilkoma wyjściami wymaga samych wartości 0 i 1 albo −1 i 1. Wybierz regresję.",
  noRows: "W każdym wierszu brakuje wartości w którejś z zaznaczonych kolumn.",
  testColumn: "W tabeli testowej nie ma kolumny odpowiadającej „{column}”.",
  testLabel: "W tabeli testowej kolumna „{column}” zawiera wartość „{label}”, której nie ma w tabeli uczącej.",

  encodingGuessed: "Kodowanie rozpoznano jako {encoding}. Jeśli litery wyglądają źle, wybierz inne.",
  encodingFaulty: "Niektórych liter nie da się odczytać w kodowaniu {encoding}. Wybierz inne.",
  decimalUnclear:
    "W zapisie „{text}” (linia {line}) znak może oddzielać część ułamkową albo tysiące. Przyjęto {value}; jeśli to błąd, zmień znak dziesiętny.",
  linesSkipped: "Pominięte tytuły i inne linie bez danych: {count}; pierwsza to linia {line}.",
  linesRagged: "Pominięte linie o liczbie komórek innej niż {expected}: {count}; pierwsza to linia {line}.",
  linesShort: "Za krótkie linie, uzupełnione brakami danych: {count}; pierwsza to linia {line}.",
  notNumbers:
    "Komórki kolumny „{column}”, które nie są liczbami, uznano za braki danych: {count}; pierwsza to „{text}” w linii {line}.",
  sheetChosen: "Skoroszyt ma kilka arkuszy ({count}); wczytano „{sheet}”.",
};
