// PixiJS reads this as it is imported, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' };
