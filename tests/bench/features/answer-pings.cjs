// Loaded into the terminal's process. It answers a signal from the event loop, where a key would wait too.
process.on('SIGUSR2', () => process.stdout.write('\x1b]7777;ping\x07'));
// A replay ends by itself, and its figures would go with its process.
if (process.argv.includes('--replay')) setInterval(() => {}, 1000);
