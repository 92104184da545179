/** The controls that a finger has under 44 px of height to hit. A link within a text is exempt. */
export const shortControls = (page) =>
  page.evaluate(() => {
    const isStretched = (control) =>
      ['::before', '::after'].some((part) => {
        const { position, top, bottom } = getComputedStyle(control, part);
        return position === 'absolute' && top === '0px' && bottom === '0px';
      });
    const targetOf = (control) =>
      isStretched(control) ? control.offsetParent : (control.closest('label') ?? control);
    const isInText = (control) =>
      control.matches('a') &&
      getComputedStyle(control).display === 'inline' &&
      (control.closest('.prose') ||
        control.parentElement.innerText?.trim() !== control.innerText?.trim());
    return [...document.querySelectorAll('a[href], button, input, select, textarea, summary')]
      .filter((control) => control.checkVisibility() && !control.closest('.visually-hidden'))
      .filter((control) => !isInText(control))
      .map((control) => [control, targetOf(control).getBoundingClientRect().height])
      .filter(([, height]) => height < 43.9)
      .map(([control, height]) => `${Math.round(height)} px: ${control.outerHTML.slice(0, 150)}`);
  });
