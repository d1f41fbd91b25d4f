export const fn = (name, body) => `.syntax unified\n.global ${name}\n${name}: ${body}\n`;
export const fn64 = (name, body) => `.global ${name}\n${name}: ${body}\n`;
export const texts = (parts) => parts.map(({ text }) => text);

export const exerciseOf = (manifest, files) => ({
  "statement.md": "# Test\nDo it.",
  "exercise.json": JSON.stringify(manifest),
  ...files,
});
