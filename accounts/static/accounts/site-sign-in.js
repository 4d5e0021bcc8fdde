// Spares the password of someone who is signed in to the web client, by showing the server its token.

function siteToken() {
  try {
    return JSON.parse(localStorage.getItem("fivepeaks.token"));
  } catch {
    return null; // Storage is forbidden.
  }
}

const form = document.getElementById("site");
form.elements.token.value = siteToken() ?? "";
if (form.elements.token.value) form.submit();
