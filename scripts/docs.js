// Writes docs/api.md from the source.
import { writeFileSync } from 'node:fs';
import { generateApiReference } from './package/api-reference.js';

writeFileSync('docs/api.md', generateApiReference());
