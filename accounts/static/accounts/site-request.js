// Leaves a form that the web client no longer waits for, as after Back. It would only make a second account.

addEventListener("pageshow", () => {
  const awaited = JSON.parse(localStorage.getItem("fivepeaks.oauth"))?.state;
  if (awaited !== new URLSearchParams(location.search).get("state")) location.replace("/");
});
