// An `import` would read every export of the module, and so load all of Web Crypto: 8 ms of a launch.
export const { createHash, randomBytes, randomInt } = process.getBuiltinModule('node:crypto');
