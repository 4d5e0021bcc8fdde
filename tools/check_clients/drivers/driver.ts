// Makes the calls on its input through the generated TypeScript client: see ../languages.py.
import { createInterface } from "node:readline";
import createClient, { type Client } from "openapi-fetch";
import type { paths } from "./five-peaks.js";

const calls: Record<string, (api: Client<paths>, call: any) => Promise<{ response: Response }>> = {
  // CALLS
};

for await (const line of createInterface({ input: process.stdin })) {
  const call = JSON.parse(line);
  const api = createClient<paths>({ baseUrl: process.argv[2], headers: { Authorization: `Bearer ${call.token}` } });
  console.log(await calls[call.operation](api, call).then(({ response }) => `${response.status}`, String));
}
