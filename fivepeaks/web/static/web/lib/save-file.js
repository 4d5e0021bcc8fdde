// Downloads from the API. A plain link could not send the token.

import { commonHeaders, Problem } from "./api.js";
import { h } from "./dom.js";

const KEPT_SECONDS = 60;

export async function saveFile(path, name) {
  let reply, body;
  try {
    reply = await fetch(`/api/v1${path}`, { headers: commonHeaders() });
    body = await (reply.ok ? reply.blob() : reply.json());
  } catch {
    throw new Problem(0);
  }
  if (!reply.ok) throw new Problem(reply.status, body);
  const href = URL.createObjectURL(body);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_SECONDS * 1000);
}
