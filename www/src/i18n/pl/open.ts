export const open = {
  link: "Link z Backprop Lab lub TensorFlow Playground",
  openLink: "Otwórz link",
  choose: "Wybierz zapisany plik",
  drop: "lub upuść go tutaj",
  keeps: "Bieżący przebieg nie przepadnie: przywróci go przycisk Cofnij.",
  save: "Zapisz bieżący przebieg",
  tooLarge: "Plik przekracza dopuszczalny rozmiar {megabytes} MB.",
  unreadable: "Nie udało się odczytać pliku.",
};
