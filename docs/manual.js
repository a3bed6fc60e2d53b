// The copy button gives what can be pasted: the lines after the prompts, without their output.
for (const [language, prompt] of [["console", /^\$ /], ["pycon", /^(>>>|\.\.\.) /]]) {
  for (const code of document.querySelectorAll(`.language-${language} code`)) {
    const typed = code.textContent.split("\n").filter((line) => prompt.test(line));
    code.dataset.copy = typed.map((line) => line.replace(prompt, "")).join("\n");
  }
}

// A line must not break inside a flag or another short name.
for (const code of document.querySelectorAll("article :not(pre) > code")) {
  if (code.textContent.length < 22) code.style.whiteSpace = "nowrap";
}

// On a phone, each row of a wide table is a card, whose cells need their headings beside them.
for (const table of document.querySelectorAll("article table:has(th:nth-child(3), code)")) {
  const headings = [...table.querySelectorAll("th")].map((cell) => cell.textContent);
  for (const cell of table.querySelectorAll("td")) cell.dataset.heading = headings[cell.cellIndex];
  table.dataset.cards = "";
}

// On a phone, any change of this checkbox opens the search. The theme unticks it after a jump
// within the page, which would put the results back on top of the one that was chosen.
const searchSwitch = document.getElementById("__search");
searchSwitch.addEventListener("change", () => setTimeout(() => (searchSwitch.checked = false)));
