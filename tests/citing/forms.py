"""The ways in which documents and programs hold a quotation."""

from html import escape
from textwrap import fill, indent


def wrapped(text, margin="", width=60):
    paragraphs = [fill(part, width) for part in text.split("\n\n")]
    return indent("\n\n".join(paragraphs), margin, lambda _: True)


def typeset(text):
    return text.replace("'", "’").replace("-", "‑").replace(" a ", " a\u00a0")


def html(text):
    return "".join(f"<p>{escape(part)}</p>\n" for part in text.split("\n\n"))


def emphasised(text):
    return text.replace(" the ", " **the** ").replace(" a ", " _a_ ").replace("not", "*not*")


def comment(margin, above="", below="run(state, card)"):
    return lambda id, title, text: (
        f"{above}\n{margin}{id} {title}\n{wrapped(text, margin)}\n{below}\n"
    )


def block(id, title, text, margin="> "):
    return wrapped(f"**{id} {title}**\n\n{text}", margin)


WITH_TITLE = {
    "markdown": block,
    "one line": lambda id, title, text: f"> __{id} {title}__ {text}\n\nOur port does so.",
    "narrow": lambda id, title, text: wrapped(f"**{id} {title}**\n\n{text}", "> ", 18),
    "numbered list": lambda *parts: f"1. First\n2. {block(*parts, '   > ').lstrip()}\n3. Third",
    "heading": lambda id, title, text: f"## {id}: {title} {{#rule}}\n\n{text}\n\n## Next",
    "link": lambda id, title, text: f"[{id} {title}](https://a.org/#{id})\n\n{emphasised(text)}",
    "admonition": lambda id, title, text: f'!!! quote "{id} {title}"\n\n{wrapped(text, "    ")}',
    "alert": lambda *parts: f"> [!NOTE]\n{block(*parts)}\n>\n> We test this.",
    "footnote": lambda id, title, text: f"So.[^1]\n\n[^1]: {id} {title}. {text}\n[^2]: Another.",
    "table": lambda id, title, text: f"| {id} | {title} | {' '.join(text.split())} | done |",
    "rst": lambda id, title, text: (
        f".. admonition:: {id} {title}\n   :class: tip\n\n{wrapped(text, '   ')}\n\nOurs."
    ),
    "rst section": lambda id, title, text: f"{id} {title}\n{'=' * 70}\n\n{wrapped(text)}",
    "html": lambda id, title, text: (
        f'<blockquote class="rule">\n<p><b>{id} {title}</b></p>\n{html(text)}</blockquote><p>So'
    ),
    "typeset": lambda id, title, text: typeset(f"{id} “{title}”: “{text}” So we do."),
    "docstring": lambda id, title, text: (
        f'def f():\n    """{id} {title}.\n\n{wrapped(text, "    ")}\n    """\n    return 1'
    ),
    "javadoc": comment(" * ", "/**", " * @param card a card\n */"),
    **{margin: comment(f"{margin} ") for margin in ("#", "///", "--", ";;", "%", "'", "REM")},
}
WITHOUT_TITLE = {
    "colon": lambda id, _, text: wrapped(f"{id}: {text}", "// "),
    "running": lambda id, _, text: f'As {id} says, "{text}" Our port agrees.',
    "credited": lambda id, _, text: f"Intro.\n\n{wrapped(text, '> ')}\n>\n> — {id}\n\nMore.",
    "bracketed": lambda id, _, text: f"The rule is “{text[:-1]}” ({id}).",
    "string": lambda id, _, text: f"RULES = {{{id!r}: {text!r}}}",
}
FORMS = WITH_TITLE | WITHOUT_TITLE
