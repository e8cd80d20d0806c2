// This is JavaScript because the build, which runs in Node, shares it with the page.

/**
 * The file in a folder of data/ that holds an entry: a clause's subject, or what is before an id's slash.
 * @param {string} folder
 * @param {string} id
 * @returns {string}
 */
export function groupOf(folder, id) {
  const end = id.indexOf(folder === "clauses" ? "-" : "/");
  return end < 0 ? "other" : id.slice(0, end).toLowerCase();
}
