// Signing in on the server's own page, where the API takes no password: the authorization code with PKCE.

import { Problem } from "./api.js";
import { gettext, language } from "./i18n.js";
import { enter } from "./session.js";
import { recall, remember } from "./storage.js";

const HERE = `${location.origin}/`;

const base64url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
const secret = () => base64url(crypto.getRandomValues(new Uint8Array(32)));

async function ask(address, options) {
  const reply = await fetch(address, options).catch(() => {});
  if (!reply || reply.status >= 500) throw new Problem(0);
  if (!reply.ok) throw new Problem(reply.status, { detail: gettext("Signing in did not work. Try again.") });
  return reply.json();
}

/** This client's OAuth id, if the server wants it to sign in that way. */
export async function oauthClientId() {
  try {
    return (await ask("/.well-known/oauth-authorization-server")).web_client_id;
  } catch (problem) {
    if (problem.passing) throw problem;
    return undefined; // A proxy may keep /.well-known/ for itself.
  }
}

/** Leaves for the server's page. `finishOAuth` gives `next` back. */
export async function beginOAuth(clientId, { isNew, takeGuest, next }) {
  if (!crypto.subtle) throw new Problem(400, { detail: gettext("Signing in to this server needs https.") });
  const [state, verifier] = [secret(), secret()];
  remember("oauth", { clientId, state, verifier, takeGuest, next });
  const asked = new URLSearchParams({
    response_type: "code",
    client_id: clientId,
    redirect_uri: HERE,
    state,
    code_challenge: base64url(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier))),
    code_challenge_method: "S256",
    ui_locales: language,
    ...(isNew && { prompt: "create" }),
  });
  location.assign(`/oauth/authorize?${asked}`);
}

/** Signs in if the address holds the answer to this browser's own request, and clears it either way. */
export async function finishOAuth() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has("state")) return;
  const begun = recall("oauth");
  const isOurs = begun?.state === answer.get("state");
  history.replaceState(null, "", `/${isOurs && answer.has("code") ? begun.next : "#/"}`);
  if (!isOurs) return;
  remember("oauth", undefined);
  if (!answer.has("code")) return;
  const body = new URLSearchParams({
    grant_type: "authorization_code",
    client_id: begun.clientId,
    redirect_uri: HERE,
    code: answer.get("code"),
    code_verifier: begun.verifier,
  });
  const { access_token: token } = await ask("/oauth/token", { method: "POST", body });
  await enter(token, undefined, begun);
}
