#!/usr/bin/env node
import './check-node-version.js';

// A static import of this function would fail on an older Node before the version check has run.
process.getBuiltinModule('node:module').enableCompileCache();

// Only modules that load after the call above are cached.
await import('./main.ts');
