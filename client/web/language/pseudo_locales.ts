// Made-up languages, in which text that was not translated, or that has no room to grow, is plain to see.

const accented = [..."ȧƀƈḓḗƒɠħīĵķŀḿƞǿƥɋřşŧŭṽẇẋẏẑ"];
const hebrew = [..."אבצדעפגהיזכלמנופקרסטובשחיז"];

function respelt(text: string, letters: string[]): string {
  return text.replace(/[a-z]/gi, (letter) => letters[letter.toLowerCase().charCodeAt(0) - 97] ?? letter);
}

export const pseudoLocales: Record<string, { transform(text: string): string; isRightToLeft: boolean }> = {
  // A third longer, as German is.
  "en-XA": { transform: (text) => respelt(text.replace(/[aeou]/g, "$&$&"), accented), isRightToLeft: false },
  "ar-XB": { transform: (text) => respelt(text, hebrew), isRightToLeft: true },
};
