// Our words, which come with the data from the catalogue (internal/words/page.go).

/** @type {Record<string, string>} */
let phrases = {};
let numbers = new Intl.NumberFormat();
let plurals = new Intl.PluralRules();

/** @param {Record<string, string>} catalogue phrases by key */
export function speak(catalogue) {
  phrases = catalogue;
  numbers = new Intl.NumberFormat(catalogue["page-language"], { maximumFractionDigits: 6 });
  plurals = new Intl.PluralRules(catalogue["page-language"]);
}

/**
 * Fills a phrase in. Where it has a singular and a plural, `n` chooses.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function phrase(key, values = {}) {
  const [one, many = one] = phrases[key].split("\n");
  return (isOne(values.n) ? one : many).replace(/\{([a-z]+)\}/g, (_, name) => written(values[name]));
}

/** @param {string | number} value */
export function written(value) {
  return typeof value === "number" ? numbers.format(value) : value;
}

/**
 * Whether a number takes the singular, as 0 does in French.
 * @param {string | number | undefined} n
 */
export function isOne(n) {
  return typeof n === "number" && plurals.select(n) === "one";
}
