const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/**
 * Numbers as a language writes them.
 * @param {string} lang
 */
export function figures(lang) {
  const signed = new Intl.NumberFormat(lang, { ...TENTHS, signDisplay: "exceptZero" });
  return {
    number: (/** @type {number} */ n) => n.toLocaleString(lang),
    decimal: (/** @type {number} */ n) => n.toLocaleString(lang, TENTHS),
    signed: (/** @type {number} */ n) => signed.format(n).replace("-", "−"),
  };
}
