// Running the native binary, which THICKET names.

import { execFileSync } from "node:child_process";

/** What it prints. If it fails, the error has its message. */
export function thicket(command, input) {
  const binary = process.env.THICKET ?? "../../target/debug/thicket";
  const options = { input, maxBuffer: Infinity, encoding: "utf8", stdio: "pipe" };
  return execFileSync(binary, command, options);
}
