// Runs the native forge binary. The npm package's own launcher exits 0 even when forge fails.
const { spawnSync } = require("node:child_process");

const arch = process.arch === "x64" ? "amd64" : process.arch;
const forge = require.resolve(`@foundry-rs/forge-${process.platform}-${arch}/bin/forge`);
const { status, error } = spawnSync(forge, process.argv.slice(2), { stdio: "inherit" });
if (error) throw error;
process.exit(status ?? 1);
