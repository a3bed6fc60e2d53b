- id: tablelaw-cite
  name: tablelaw citations
  description: Fails on an unknown clause id or a stale quotation.
  entry: tablelaw cite --check
  language: python
  types: [text]
  require_serial: true
