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

// A search result on this same page loads nothing, and would stay hidden behind the results.
document.addEventListener("click", (event) => {
  const result = event.composedPath().find((node) => node.matches?.("dialog a[href]"));
  result?.closest("dialog").querySelector("button").click();
}, { capture: true });
