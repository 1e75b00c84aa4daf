// Lets the reader sort and filter the table of cards. The page reads the same without it.
{
  const table = /** @type {HTMLTableElement} */ (document.getElementById("cards"));
  const filters = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const headings = [...table.rows[0].cells];

  /** A column of names starts from A, and one of numbers from the highest. Empty cells always come last.
   * @param {number} column */
  const sortBy = (column) => {
    const usual = column === 0 ? "ascending" : "descending";
    const opposite = column === 0 ? "descending" : "ascending";
    const order = headings[column].ariaSort === usual ? opposite : usual;
    for (const [index, heading] of headings.entries()) heading.ariaSort = index === column ? order : null;
    const sign = order === "ascending" ? 1 : -1;
    rows.sort((one, other) => {
      const [its, others] = [one, other].map((row) => row.cells[column].dataset.value ?? "");
      if (!its || !others) return Number(!its) - Number(!others);
      return sign * (column === 0 ? its.localeCompare(others) : Number(its) - Number(others));
    });
    body.append(...rows);
  };

  const filter = () => {
    const wanted = new FormData(filters);
    const words = String(wanted.get("words")).trim().toLowerCase();
    for (const row of rows) {
      const hasWords = (row.cells[0].textContent ?? "").toLowerCase().includes(words);
      const isOfType = !wanted.get("type") || row.dataset.type === wanted.get("type");
      const hasMarks = ["flagged", "own"].every((mark) => !wanted.has(mark) || row.classList.contains(mark));
      row.hidden = !(hasWords && isOfType && hasMarks);
    }
    filters.shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} cards`;
  };

  for (const [column, heading] of headings.entries()) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.addEventListener("click", () => sortBy(column));
    heading.append(button);
  }
  filters.addEventListener("input", filter);
  filters.addEventListener("submit", (event) => event.preventDefault());
  filters.hidden = false;
  filter();
}
