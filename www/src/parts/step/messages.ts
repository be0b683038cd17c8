const en = {
  load: "Load",
  "examples.about": "Each replaces the present experiment. Undo, in the Train tab, brings it back.",
  mazur: "Matt Mazur's 2-2-2 network",
  "mazur.about":
    "From “A Step by Step Backpropagation Example” (2015). Its biases are frozen. The post gives deltas the opposite sign, and its error after the step, 0.291027924, should be 0.291027774.",
  hanKamber: "Han and Kamber's 3-2-1 network",
  "hanKamber.about":
    "From a course handout of the example usually credited to “Data Mining”. The handout rounds at each stage, so its last digit can differ.",
  earlyUpdate: "Inputs 0.35 and 0.9",
  "earlyUpdate.about":
    "A widely copied example whose first author is unknown. It sends the error back through weights that are already updated, so early update is on.",
  stuckXor: "XOR stuck in a local minimum",
  "stuckXor.about":
    "Rumelhart, Hinton and Williams, “Parallel Distributed Processing”, volume 1, chapter 8, figure 5. Two patterns are answered correctly, and two give 0.5.",

  "matrices.about":
    "A row for each receiving unit and a column for each sender. Separate numbers with spaces, or paste them from a spreadsheet, NumPy or MATLAB.",
  "matrices.tooLarge":
    "This network has more than {count} weights, which is too many to show here. Put them in an experiment file.",
  weights: "{layer}: weights ({rows} × {columns})",
  biases: "{layer}: biases",
  count: "Numbers needed: {expected}. Found: {actual}.",
  rows: "Each row must have the same length as the layer has senders: {columns}.",
  apply: "Use these weights",

  format: "Format",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected: copy it with the keyboard.",
  download: "Download",
  "solution.about":
    "LaTeX and Markdown hold the exercise and its solution, to the chosen digits. JSON has every digit.",
  "solution.tooLarge": "A network with more than {count} weights is too large for this format.",
  exercise: "Exercise",
  solution: "Solution",
  task: "Take one step of backpropagation in a {widths} network, for the pattern and weights below. A superscript in brackets is the layer, and input 0 is the bias.",
  setup: "Activations, layer by layer: {activations}. Error: {loss}. Optimiser: {optimizer}.",
  frozen: "The biases are frozen.",
  early: "Update each layer before sending its deltas back.",
  after: "The pattern's error with the new weights:",
  carried: "Carried over from earlier patterns:",
  rounding: "Every result is computed at full precision and then rounded.",
};

const pl: typeof en = {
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

export const messages = { en, pl };
