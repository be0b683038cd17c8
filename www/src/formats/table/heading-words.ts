// What the name of a column says about it, in English and Polish. The patterns are for the result of `wordsOf`.

/** In lower case with single spaces, and without accents or a unit: "PassengerId" is "passenger id". */
export function wordsOf(name: string): string {
  return withoutUnit(name.slice(0, 200))
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ł", "l")
    .replace(/[\s_.:?'-]+/g, " ")
    .trim();
}

export function withoutUnit(name: string): string {
  return name.replace(/(?<=\S)\s*(\([^()]*\)|\[[^[\]]*\])$/, "");
}

const oneOf = (words: string) => new RegExp(`^(${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})$`);

/** Says outright that it is the target. */
export const TARGET = oneOf(`
  targets?(_(class|value|variable))? (class_)?labels? output desired(_output)? cel etykieta wyjscie decyzja`);

/** Its values are classes, even if they are numbers. */
export const CLASS = oneOf(`
  (target_)?class(es|_id|_name)? (class_)?labels? species variety cultivar category diagnosis digit letter
  klasa klasse etykieta gatunek odmiana kategoria decyzja diagnoza cyfra litera`);

export const OUTCOME = oneOf("outcome out response result decision survived purchased churn wynik przezyl");

/** Often predicted, but often an input too: a price may follow from an area, or decide the sales. */
export const OFTEN_PREDICTED = oneOf(`
  (.+_)?(price|value) sales demand profit revenue charges cost salary quality grade mpg medv rings type kind
  passed default status cena wartosc sprzedaz popyt zysk koszt pensja jakosc ocena typ rodzaj zdal
  final_.+ .+_koncow[aey] cena_\\D+`);

/** Describes a person, and is seldom what a table is about unless it comes last. */
export const TRAIT = oneOf("sex gender (is_)?(fe)?male smoker married plec");

export const NUMBERED_TARGET = /^(y|t|d|o|out|output|target|wy|wyjscie) ?\d+$/;

export const ID = oneOf(`
  (.+_)?(id|idx|identifier|identyfikator) (id|nr|numer)_.+ unnamed_?\\d+ # l_?p n[or] num(b?er)? row(_?(names?|id))? obs case
  inde(x|ks) (sample|row|case|record|serial|student|patient)_?(code_)?(number|no|index) pesel
  student patient customer album uczen pacjent klient`);

/** What a row is. A column that counts up under such a name numbers the rows. */
export const ITEM = oneOf(`
  .+_(no|nr|number|#) (number|no)_.+ i k n p sample record pattern example instance item entry observation trial run person
  subject participant respondent employee user house flat car plant animal specimen
  probka wzorzec przyklad pomiar proba osoba pracownik dom mieszkanie`);

/** Text that tells rows apart or remarks on them, however few its values. */
export const REMARK = oneOf(`
  (.+_)?(id|name) surname notes? comments? remarks? date imie nazwisko nazwa uwagi komentarz data`);

export const DATE = oneOf("(.+_)?date date_.+ data(_.+)? timestamp day dzien");
export const YEAR = oneOf("year rok");

/** A column that counts up under such a name is a variable, and not an ID. */
export const VARIABLE = oneOf(`
  x_?\\d* t dose dawka (.+_)?(time|year|quarter|month|week|day|hour|minute|second|step|period|epoch|age)s? time_.+
  czas(_.+)? rok lata kwartal miesiac tydzien dzien dni doba godzin[ay] minut[ay] sekund[ay] krok okres wiek`);
