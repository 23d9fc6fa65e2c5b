# The files of this folder are merged. docs/lexicons.md explains each key.
format: 1
id: coding
description: A developer's requests to a coding assistant. Subjects are the files and symbols that a request names.
reads: requests
languages: [en, fr]
fallback: INTENT=EXPLAIN

dimensions:
  INTENT:
    description: What the speaker wants done.

subjects:
  patterns:
    # Files, folders, then symbols: `quoted`, called(), snake_case, camelCase and PascalCase.
    - '[\w./~-]*\w\.(py|pyi|ipynb|js|jsx|mjs|ts|tsx|vue|svelte|go|rs|java|kt|scala|rb|php|c|h|cc|cpp|hpp|cs|swift|dart|ex|lua|sh|sql|proto|tf|html|css|scss|md|rst|txt|json|ya?ml|toml|ini|cfg|conf|xml|csv|lock|log|env)\b'
    - '\b(src|lib|app|tests?|docs|pkg|cmd|scripts|packages)/[\w./-]*'
    - '`[^`\n]{1,200}`'
    - '\b[A-Za-z_][\w.]*\(\)'
    - '\b[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)+\b'
    - '\b[a-z]{2,}([A-Z][a-z0-9]+)+\b'
    - '\b([A-Z][a-z0-9]+)+(Service|Controller|Manager|Handler|Client|Factory|Repository|Provider|Component|Model|View|Store|Form|Parser|Builder)\b'

attributes:
  target:
    type: target
    description: The file, symbol or phrase that the request is aimed at.
  constraint:
    type: text
    description: A limit on how it may be done, in the speaker's words.
    cues:
      en: [without, =keeping, =preserving, as long as, "do not (change|break|touch|modify|alter|add)", "keep (the|it|them)", using only]
      fr: [sans, en (gardant|conservant)]
