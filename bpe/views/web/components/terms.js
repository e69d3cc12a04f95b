// Terms of art, which open their glossary entry in place.

/** @param {string} text @returns {(Node | string)[]} */
export const withTerms = (text) => [text];

/** @param {string} key of the glossary @param {string} words @returns {Node | string} */
export const term = (key, words) => words;
