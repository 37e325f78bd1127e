/**
 * A PDF's text is extracted in the order that it was painted. So nothing here floats or is positioned, and letters are
 * never spaced so widely that they read as words.
 */
export const STYLES = `
* { margin: 0; padding: 0; }
html {
  font: 10.25pt/1.38 "Helvetica Neue", Arial, "Liberation Sans", sans-serif;
  font-variant-ligatures: none;
  color: #1c2128;
  overflow-wrap: anywhere;
  --accent: #1f4468;
  --quiet: #525b66;
  --gap: 9pt;
}
a { color: inherit; text-decoration: none; }

h1 { font-size: 24pt; line-height: 1.15; color: var(--accent); }
.headline { margin-top: 2pt; font-size: 12pt; }
.contacts { margin-top: 5pt; font-size: 9.25pt; color: var(--quiet); }
.contacts > * { display: inline-block; margin-right: 11pt; }

h2 {
  margin: calc(var(--gap) * 1.65) 0 calc(var(--gap) * 0.7);
  padding-bottom: 2.5pt;
  border-bottom: 0.75pt solid #b9c4d0;
  font-size: 9.5pt;
  letter-spacing: 0.05em;
  text-transform: uppercase;
  color: var(--accent);
  break-after: avoid;
}
h3 { font-size: 1.03em; }
article + article { margin-top: var(--gap); }
.brief article + article { margin-top: calc(var(--gap) * 0.3); }
.row { display: flex; justify-content: space-between; align-items: baseline; gap: 14pt; break-inside: avoid; }
.row:not(:last-child) { break-after: avoid; }
.aside { flex: none; max-width: 45%; text-align: right; font-size: 0.93em; color: var(--quiet); }
.where { color: var(--accent); }
.prose { white-space: pre-line; }
.row + .prose, ul { margin-top: 2pt; }
ul { padding-left: 13pt; }
li { margin-top: calc(var(--gap) * 0.18); break-inside: avoid; }
li::marker { color: var(--quiet); }
.tight { font-size: 9.6pt; line-height: 1.28; --gap: 6pt; }

.letter { margin-top: 10pt; padding-top: 18pt; border-top: 0.75pt solid #b9c4d0; font-size: 10.75pt; line-height: 1.5; }
.letter p { margin-bottom: 10pt; white-space: pre-line; }
.letter .subject { margin: 16pt 0 14pt; font-weight: bold; color: var(--accent); }
`;
