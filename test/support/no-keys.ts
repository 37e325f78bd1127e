// Loaded before every test file. With a key in the environment Earnest turns real models on by itself.
for (const name of Object.keys(process.env)) {
  if (/^(OPENAI|ANTHROPIC|DEEPSEEK)_/.test(name)) delete process.env[name];
}
