// Usage: serve.ts PORT    Serves dist/ to this machine alone.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

const port = process.argv[2] ?? "";

function stop(cause: string): never {
  console.error(`Cannot serve on port ${port}: ${cause}. Choose another: ./build.sh serve 8080`);
  process.exit(1);
}

if (!/^\d+$/.test(port) || Number(port) > 65535) stop("it must be a number up to 65535");
const server = createServer(sirv("dist", { dev: true }));
server.on("error", (error) => stop(error.message));
server.listen(Number(port), "127.0.0.1", () => {
  const address = server.address() as AddressInfo;
  console.log(`Carom is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
});
