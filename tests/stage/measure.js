// Every text that is outside the screen or its own box, and the smallest type on the slide.
() => {
  const isPhone = innerHeight > innerWidth;
  const main = document.querySelector("main");
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const clipped = [];
  let smallest = Infinity;
  while (walker.nextNode()) {
    const { parentElement: parent, data: text } = walker.currentNode;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = parent.closest("svg, .race, .choices li, .bars, .door") ?? main;
    const limits = [box, main].map((element) => element.getBoundingClientRect());
    for (const line of text.trim() ? range.getClientRects() : []) {
      // A line's box is a little larger than its ink.
      const slack = line.height / 4;
      const isOutside = ({ left, right, top, bottom }) =>
        line.left < left - 1 || line.right > right + slack ||
        line.top < top - slack || line.bottom > bottom + slack;
      if (limits.some(isOutside)) clipped.push(text);
      if (!parent.closest("svg")) {
        smallest = Math.min(smallest, parseFloat(getComputedStyle(parent).fontSize));
      }
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (!isPhone && scrollHeight > innerHeight)) clipped.push("the page");
  return { clipped, smallest: isPhone ? null : (smallest * 1080) / innerHeight };
}
