import type { Translation } from "../../../../i18n/text.js";
import type { stepTools as english } from "./en.js";

export const stepTools: Translation<typeof english> = {
  load: "Wczytaj",
  "examples.about": "Przykład zastępuje bieżący eksperyment. Przywróci go przycisk Cofnij w zakładce Uczenie.",
  mazur: "Sieć 2-2-2 Matta Mazura",
  "mazur.about":
    "Z artykułu „A Step by Step Backpropagation Example” (2015). Biasy są zamrożone. Autor podaje delty z przeciwnym znakiem, a błąd po kroku powinien u niego wynosić 0,291027774, nie 0,291027924.",
  hanKamber: "Sieć 3-2-1 Hana i Kamber",
  "hanKamber.about":
    "Z materiałów do zajęć z przykładem przypisywanym książce „Data Mining”. Wyniki są tam zaokrąglane na każdym etapie, więc ostatnia cyfra może się różnić.",
  earlyUpdate: "Wejścia 0,35 i 0,9",
  "earlyUpdate.about":
    "Często powielany przykład nieznanego autora. Błąd wraca w nim po wagach już zmienionych, dlatego włączona jest opcja „Najpierw wagi”.",
  stuckXor: "XOR w minimum lokalnym",
  "stuckXor.about":
    "Rumelhart, Hinton i Williams, „Parallel Distributed Processing”, tom 1, rozdział 8, rysunek 5. Na dwa wzorce sieć odpowiada poprawnie, a na dwa daje 0,5.",

  "matrices.about":
    "Wiersz to neuron odbierający sygnał, a kolumna to neuron, który go wysyła. Liczby oddziel spacjami albo wklej je z arkusza, NumPy lub MATLAB-a.",
  "matrices.tooLarge": "Sieć ma ponad {count} wag, za dużo na to okno. Wpisz je do pliku eksperymentu.",
  weights: "{layer}: wagi ({rows} × {columns})",
  biases: "{layer}: biasy",
  count: "Wymagana liczba wartości: {expected}. Wpisano: {actual}.",
  rows: "W każdym wierszu musi być tyle liczb, ile warstwa ma wejść: {columns}.",
  apply: "Użyj tych wag",

  format: "Format",
  copy: "Kopiuj",
  copied: "Skopiowano.",
  copyByHand: "Tekst jest zaznaczony: skopiuj go z klawiatury.",
  download: "Pobierz",
  "solution.about":
    "LaTeX i Markdown zawierają zadanie z rozwiązaniem, z wybraną liczbą cyfr. JSON ma pełną dokładność.",
  "solution.tooLarge": "Sieć, która ma ponad {count} wag, jest za duża dla tego formatu.",
  exercise: "Zadanie",
  solution: "Rozwiązanie",
  task: "Wykonaj jeden krok wstecznej propagacji błędów w sieci {widths} dla podanego wzorca i wag. Górny indeks w nawiasie to numer warstwy, a wejście 0 to bias.",
  setup: "Funkcje aktywacji kolejnych warstw: {activations}. Błąd: {loss}. Metoda: {optimizer}.",
  frozen: "Biasy są zamrożone.",
  early: "Zmień wagi każdej warstwy, zanim prześlesz jej delty wstecz.",
  after: "Błąd wzorca przy nowych wagach:",
  carried: "Wartości z poprzednich wzorców:",
  rounding: "Każdy wynik obliczono z pełną dokładnością, a potem zaokrąglono.",
};
