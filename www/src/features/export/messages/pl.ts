import type { Translation } from "../../../i18n/text.js";
import type { exporting as english } from "./en.js";

export const exporting: Translation<typeof english> = {
  formulas: "Wzory",
  "formulas.digits": "Cyfry znaczące",
  "formulas.some": { one: "{count} cyfra", few: "{count} cyfry", other: "{count} cyfr" },
  "formulas.all": "wszystkie cyfry",
  "formulas.text": "Tekst",
  "formulas.long": "Ta sieć jest za duża, by ją tu wypisać. W plikach jest całość.",
  "formulas.threshold": "Odpowiedź to {yes}, gdy y > {threshold}, a w przeciwnym razie {no}.",
  "formulas.largest": "Odpowiedzią jest klasa o największym wyjściu.",

  tables: "Tabele",
  "tables.style": "Zapis liczb w tabelach",
  "tables.point": "0.25 i przecinki",
  "tables.comma": "0,25 i średniki",
  data: "Dane, podział i odpowiedzi sieci",
  history: "Błąd i trafność w kolejnych epokach",
  weights: "Wagi i biasy",

  pictures: "Rysunki",
  diagram: "Schemat sieci",
  atEpoch: "{title}, epoka {epoch}",
  layer: "Warstwa",
  count: "Liczba wag",
  biasBar: "b: bias",
  matrices: "macierze wag: z neuronu w wierszu do neuronu w kolumnie",

  programs: "Do innych narzędzi",
  numpy: "Uczenie z rozpisaną wsteczną propagacją",
  pytorch: "Uczenie z automatycznym różniczkowaniem",
  "onnx.float": "Model wraz z cechami i skalowaniem",
  "onnx.double": "Model wraz z cechami i skalowaniem (przyjmuje float64)",

  working: "Powstaje plik {file}…",
  saved: "Pobrano {file}",
  moved: "Przebieg zmienił się w trakcie zapisu. Spróbuj ponownie.",
  failed: "Nie udało się utworzyć pliku {file}: {reason}",
};
