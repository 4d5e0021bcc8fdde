// Lists text under 12 px, targets under 44 px, and a page that is wider than its window.
(within) => {
  const [LEAST_TEXT, LEAST_TARGET, ROUNDING] = [12, 44, 0.05];
  const TARGETS = `a[href], button, input, select, textarea, summary, [role=button], [role=link], [role=tab],
    [role=option], [role=radio], [role=checkbox], [role=switch], [role=menuitem]`;
  const root = document.querySelector("dialog:modal") ?? document.querySelector(within);
  const faults = new Set();
  const name = (element) =>
    `${[element.localName, ...element.classList].join(".")} "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  const isShown = (element) =>
    !element.closest(".unseen, .sprites, title, desc, option") &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    element.getBoundingClientRect().height > 0;

  function scale(element) {
    if (element instanceof SVGGraphicsElement) {
      const { c, d } = element.getScreenCTM();
      return Math.hypot(c, d);
    }
    const drawn = element.getBoundingClientRect().height;
    return Math.abs(drawn - element.offsetHeight) > 1 ? drawn / element.offsetHeight : 1; // The second is rounded.
  }

  const ownText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  for (const element of root.querySelectorAll("*")) {
    if (!(ownText(element) || element.matches("input, select, textarea")) || !isShown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale(element);
    if (size < LEAST_TEXT - ROUNDING) faults.add(`text of ${size.toFixed(1)} px: ${name(element)}`);
  }

  // A link inside a sentence is as high as its line, as WCAG 2.5.5 allows.
  const isInSentence = (element) =>
    element.matches("a") && getComputedStyle(element).display === "inline" && ownText(element.parentElement);
  for (const element of root.querySelectorAll(TARGETS)) {
    if (!isShown(element) || isInSentence(element)) continue;
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    if (Math.min(width, height) < LEAST_TARGET - ROUNDING)
      faults.add(`target of ${width.toFixed(1)} by ${height.toFixed(1)} px: ${name(element)}`);
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide in a window of ${clientWidth}`);
  return [...faults];
}
