// Asks before an action that cannot be taken back.
document.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (button?.dataset.warning && !confirm(`${button.textContent}? ${button.dataset.warning}`)) {
    event.preventDefault();
  }
});
