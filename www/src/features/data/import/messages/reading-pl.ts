/** The reader's refusals and notes. Their English is in `formats/table/problems.ts`. */
export const reading = {
  tableSize: "Tabela przekracza limit {max} MB.",
  tableRows: "Tabela przekracza limit {max} wierszy.",
  tableColumns: "Tabela przekracza limit {max} kolumn.",
  tableCells: "Tabela przekracza limit {max} komórek. Usuń wszystko, co leży daleko od danych.",
  tableUnpacked: "Skoroszyt po rozpakowaniu przekracza limit {max} MB. Zapisz arkusz jako CSV.",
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
